import shutil
import sqlite3
from contextlib import closing

import pytest

from rodents_tui.core import Coin, Level
from rodents_tui.formats import load, parse_moves
from rodents_tui.formats.loading import load_contents
from rodents_tui.play.medals import medals
from rodents_tui.store.codec import level_id
from rodents_tui.store.results import Win
from rodents_tui.store.store import FILE_NAME, Store
from tests.cli.commands import pack_file, run
from tests.store.test_fixtures import FIXTURES
from tests.store.test_games import played

YARD = "########\n#     ##\n# # $  #\n#  @#  #\n##.    #\n########\n"
FEW_MOVES, FEW_PUSHES = "uRurDDrdLLL", "drruuLulDDurrddlL"
HALL = "#####\n#@$.#\n#####\n"
COINS = {"map": "P.F\nc..", "solution": "rr", "solution_all_coins": "durr"}


@pytest.fixture
def move_house(tmp_path, monkeypatch):
    """Return a function that changes to another computer, and gives its folder."""

    def move():
        monkeypatch.setenv("RODENTS_TUI_HOME", str(tmp_path / "elsewhere"))
        return tmp_path / "elsewhere"

    return move


def records(home):
    with closing(Store(home, pytest.fail)) as store:
        return store.results.all_records()


def record(home, wins):
    with closing(Store(home, pytest.fail)) as store:
        store.results.record_all(wins)


def collection(folder, *levels, name="in.sok"):
    """Write levels, each a title, a board and any solutions; return the path."""
    parts = (
        f"{board}Title: {title}\n" + "".join(f"\nSolution\n{moves}\n" for moves in solutions)
        for title, board, *solutions in levels
    )
    (folder / name).write_text("\n".join(parts), encoding="utf-8")
    return folder / name


def test_importing_keeps_both_records_and_twice_changes_nothing(home, tmp_path, capsys):
    path = collection(tmp_path, ("Yard", YARD, "rr", FEW_PUSHES, FEW_MOVES), ("Hall", HALL))
    assert run(capsys, "solutions", "import", path).out == (
        "Read 2 winning solutions: 1 level newly solved, 0 improved. "
        "Passed over 1 that did not win.\n"
    )
    ((moves, pushes, _),) = records(home).values()
    assert (moves.solution, pushes.solution) == (FEW_MOVES.lower(), FEW_PUSHES.lower())
    before = (home / FILE_NAME).read_bytes()
    assert "0 levels newly solved, 0 improved" in run(capsys, "solutions", "import", path).out
    assert (home / FILE_NAME).read_bytes() == before


def test_levels_match_by_content_and_the_better_win_stays(home, tmp_path, capsys):
    def take(*levels):
        return run(capsys, "solutions", "import", collection(tmp_path, *levels)).out

    take(("Yard", YARD, FEW_PUSHES))
    assert "0 levels newly solved, 1 improved" in take(("Hall", HALL), ("Other", YARD, FEW_MOVES))
    best = records(home)
    assert "0 improved" in take(("Yard", YARD, "ud" + FEW_MOVES))
    assert records(home) == best


@pytest.mark.parametrize("ending", [".sok", ".toml"])
def test_both_records_move_to_another_computer(home, tmp_path, capsys, move_house, ending):
    path = collection(tmp_path, ("Yard", YARD, FEW_PUSHES, FEW_MOVES), ("Hall", HALL, "R"))
    run(capsys, "solutions", "import", path, "--level", 1)
    out = tmp_path / f"out{ending}"
    assert "2 levels" in run(capsys, "solutions", "export", path, out).out
    assert load_contents(out).solutions_of(1) == ()
    elsewhere = move_house()
    run(capsys, "solutions", "import", out)
    assert records(elsewhere) == records(home)


def test_another_program_reads_the_same_titles_and_solutions(tmp_path, capsys):
    reader = pytest.importorskip("sokoenginepy.io")
    levels = ("Yard", YARD, FEW_PUSHES, FEW_MOVES), ("Hall", HALL), ("Last", " " + HALL[1:], "R")
    path, out = collection(tmp_path, *levels), tmp_path / "out.sok"
    run(capsys, "solutions", "import", path)
    run(capsys, "solutions", "export", path, out)
    theirs = reader.Collection()
    theirs.load(str(out))
    found = [
        (puzzle.title, [snapshot.moves_data.strip() for snapshot in puzzle.snapshots])
        for puzzle in theirs.puzzles
    ]
    assert found == [("Yard", [FEW_MOVES, FEW_PUSHES]), ("Hall", []), ("Last", ["R"])]


def test_campaign_medals_move_and_none_is_gained(home, tmp_path, capsys, move_house):
    levels = load("campaign").levels
    rich = next(each for each in levels if each.solution_all_coins)
    poor = next(each for each in levels if each.solution_all_coins and each is not rich)
    helped = next(each for each in levels if not each.count(Coin))
    wins = [(rich, rich.solution), (rich, rich.solution_all_coins), (poor, poor.solution)]
    record(home, [(level, Win.of(played(parse_moves(text), level))) for level, text in wins])
    earned = records(home)
    record(home, [(helped, Win(parse_moves(helped.solution), assisted=True))])
    out = tmp_path / "out.toml"
    said = run(capsys, "solutions", "export", "campaign", out).out
    assert "2 with your wins. Left out: assisted wins (1)" in said
    elsewhere = move_house()
    run(capsys, "solutions", "import", out)
    assert records(elsewhere) == earned
    for level, expected in (rich, "✓★$"), (poor, "✓★"):
        win = earned[level_id(level)].best
        assert "".join(medal.symbol for medal in medals(level, win) if medal.earned) == expected


@pytest.mark.parametrize(
    ("moves", "is_carried"), [("rr", True), ("rlrlrlrr", False), ("dudurr", True)]
)
def test_a_coin_medal_from_version_1_moves_unless_that_would_earn_more(
    home, tmp_path, capsys, move_house, moves, is_carried
):
    shutil.copytree(FIXTURES / "v1", home)
    path, out = pack_file(tmp_path, COINS), tmp_path / "out.toml"
    name = level_id(load(path).levels[0])
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        connection.execute("INSERT INTO results VALUES (?, ?, 0, '0', 0, 1)", (name, moves))
    said = run(capsys, "solutions", "export", path, out).out
    assert ("all-coins medals whose moves were not kept (1)" not in said) == is_carried
    elsewhere = move_house()
    run(capsys, "solutions", "import", out)
    assert records(elsewhere)[name].best == Win(moves, all_coins=is_carried)


def test_what_cannot_be_exported_is_named(home, tmp_path, capsys):
    path = pack_file(tmp_path, {"map": "P....R", "pellets": 1}, {"map": "PF", "hnit": "?"})
    record(home, [(Level(("P....R",), pellets=1), Win("pw", seed=5))])
    said = run(capsys, "solutions", "export", path, tmp_path / "out.toml").out
    assert "wins that depend on chance (1), levels that could not be read (1)" in said


def test_refusals(home, tmp_path, capsys):
    path = pack_file(tmp_path, COINS)
    assert "--force" in run(capsys, "solutions", "export", path, path).refusal
    assert ".sok" in run(capsys, "solutions", "export", path, tmp_path / "x.slc").refusal
    assert "level 1" in run(capsys, "solutions", "export", path, tmp_path / "x.sok").refusal
    assert "no such file" in run(capsys, "solutions", "import", tmp_path / "absent").refusal
    assert "required" in run(capsys, "solutions").refusal


def test_without_the_store_both_fail(home, tmp_path, capsys):
    home.write_text("a file where the folder should be", encoding="utf-8")
    assert "be written" in run(capsys, "solutions", "import", pack_file(tmp_path, COINS)).refusal
    out = tmp_path / "out.toml"
    assert run(capsys, "solutions", "export", "campaign", out).refusal
    assert not out.exists()
