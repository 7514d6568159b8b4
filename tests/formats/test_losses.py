import pytest

from rodents_tui.core import Game, Level
from rodents_tui.formats.loading import read_any
from rodents_tui.formats.losses import (
    lost_by_copying,
    lost_by_overwriting,
    lost_by_redrawing,
    overwrite_warning,
)

NOTES = """\
# my notes
story = "Once."

[[level]]
title = "One"
hint = "Go."
solution = "2r"
other_solutions = ["rlrr"]
map = "P.F"

[[level]]
title = "Two"
map = "P..F"
"""
SOKOBAN = "; A remark on the whole.\n\n1\n#####\n#@$.#\n#####\n\nSolution\nR\n"


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        (NOTES, NOTES, []),
        (NOTES, NOTES.replace("2r", "rr") + '[[level]]\nmap = "PF"', []),
        (NOTES, NOTES.replace("P..F", "P...F"), ["level 2 (Two)"]),
        (NOTES, NOTES.replace("Go.", "Run."), ["hint"]),
        (NOTES, NOTES.replace("rlrr", "rr"), ["stored solutions"]),
        (NOTES, NOTES.replace("Once", "Twice").replace("# my", "# our"), ["story", "comments"]),
        ('[[level]]\nmap = "PF"\n' * 5, '[[level]]\nmap = "PF"', ["4 of its 5 levels"]),
        ('[[level]]\nmap = "PF"\nhnt = "x"', '[[level]]\nmap = "PF"', ["what could not be read"]),
        (SOKOBAN, "1\n#####\n#@$.#\n#####\n", ["stored solutions", "notes"]),
        (NOTES, "Not levels", ["its 2 levels"]),
        ("Dear diary", NOTES, ["all that it holds"]),
        ("\n", NOTES, []),
    ],
    ids=range(12),
)
def test_an_overwrite_names_just_what_would_be_gone(old, new, lost, tmp_path):
    (path := tmp_path / "levels").write_bytes(old.encode())
    assert lost_by_overwriting(path, new) == lost


def test_a_file_that_is_not_there_loses_nothing(tmp_path):
    assert overwrite_warning(tmp_path / "new.toml", NOTES) == "Overwriting it would lose nothing."


def test_a_copy_of_the_levels_lacks_all_that_stands_around_them():
    lost = lost_by_copying(read_any(NOTES.encode()))
    assert lost == ["story", "comments", "other solutions and saved games"]


@pytest.mark.parametrize(
    ("grid", "moves", "lost"),
    [
        ("P . B _ BOX IS MOVE", "", []),
        ("P . B _ BOX IS MOVE", "w", ["the way that pieces face"]),
        ("F . B P _ BOX IS PUSH", "l", []),
        ("P KEY g _ K _ GOO IS SINK F", "r", ["the effect of words that are gone"]),
        ("P S F", "r", ["the switch's state"]),
    ],
)
def test_a_copied_position_names_what_would_make_it_play_another_way(grid, moves, lost):
    game = Game(Level.from_grid(grid))
    game.play_all(moves)
    assert lost_by_redrawing(game, Level((), grid=tuple(game.board.cells()))) == lost
