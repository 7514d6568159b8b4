import json
import os
import sys

import pytest

from rodents_tui.cli import main

PACK = """
format = 1
[[level]]
title = "[b]Easy"
solution = "l"
map = "cPKDF"
[[level]]
map = "P#F"
[[level]]
map = "PPF"
[[level]]
map = "P.R"
[[level]]
push_limit = 1
solution = "rlrr"
map = "P.Bo"
"""


@pytest.fixture
def pack(tmp_path):
    path = tmp_path / "pack.toml"
    path.write_text(PACK, encoding="utf-8")
    return str(path)


@pytest.mark.parametrize("jobs", ["1", "3"])
def test_every_level_is_reported_in_order(pack, jobs, capsys):
    assert main(["solve", pack, "--json", "--shortest", "--jobs", jobs]) == 1
    out, err = capsys.readouterr()
    rows = [json.loads(line) for line in out.splitlines()]
    assert [(row["level"], row["result"], row["moves"]) for row in rows] == [
        (1, "solved", "rrr"),
        (2, "unsolvable", None),
        (3, "gave_up", None),
        (4, "gave_up", None),
        (5, "solved", "rr"),
    ]
    assert {"title", "seconds", "states"} <= rows[0].keys()
    assert "2 players" in rows[2]["reason"] and "wanderers" in rows[3]["reason"]
    assert not err


def test_one_level_in_words(pack, capsys):
    assert main(["solve", pack, "--level", "1", "--all-coins"]) == 0
    out = capsys.readouterr().out
    assert out.startswith("1. [b]Easy: solved in 5 moves") and out.endswith(": lrrrr\n")


def test_sokoban_pushes_are_in_upper_case_in_words_only(pack, capsys):
    assert main(["solve", pack, "--level", "5", "--pushes"]) == 0
    out = capsys.readouterr().out
    assert "2 moves and 1 push, the fewest pushes" in out and out.endswith(": rR\n")
    assert main(["solve", pack, "--level", "5", "--pushes", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["moves"] == "rr"


def test_fewest_pushes_says_that_it_needs_plain_sokoban(pack, capsys):
    assert main(["solve", pack, "--level", "1", "--pushes"]) == 1
    assert "only in plain Sokoban" in capsys.readouterr().out


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_improve_says_what_was_stored(pack, jobs, capsys):
    assert main(["solve", pack, "--improve", "--jobs", jobs]) == 1
    lines = capsys.readouterr().out.splitlines()
    assert "stored" not in lines[0] and lines[0].endswith(": rrr")
    assert "the stored solution has 4 moves and 1 push" in lines[4] and lines[4].endswith(": rR")


@pytest.mark.parametrize("flag", ["--pushes", "--improve"])
def test_shortest_goes_with_no_other_aim(pack, flag, capsys):
    assert main(["solve", pack, "--shortest", flag]) == 2
    out, err = capsys.readouterr()
    assert not out and flag in err and err.count("\n") == 1


def test_an_unsolved_level_is_a_failure_even_if_the_reader_has_gone(pack, monkeypatch):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w", encoding="utf-8") as pipe:
        monkeypatch.setattr(sys, "stdout", pipe)
        assert main(["solve", pack, "--level", "2"]) == 1


def test_a_terminal_gets_a_progress_bar_that_stays_out_of_the_results(pack, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    assert main(["solve", pack]) == 1
    out, err = capsys.readouterr()
    assert "5/5" in err
    assert "\x1b" not in out and out.endswith("2 of 5 levels solved\n")


def test_the_timeout_is_giving_up(tmp_path, capsys):
    path = tmp_path / "endless.toml"
    level = 'pellets = "unlimited"\nmap = "H#......\\n##......\\n...P....\\n........"'
    path.write_text(f"format = 1\n[[level]]\n{level}", encoding="utf-8")
    assert main(["solve", str(path), "--timeout", "0.01"]) == 1
    assert "gave up" in capsys.readouterr().out


@pytest.mark.parametrize(
    "flag", ["--timeout=0", "--timeout=nan", "--timeout=soon", "--jobs=0", "--jobs=x", "--level=9"]
)
def test_a_bad_flag_gets_one_message(pack, flag, capsys):
    assert main(["solve", pack, flag]) == 2
    out, err = capsys.readouterr()
    assert not out and err.count("\n") == 1


def test_a_title_that_begins_with_its_number_does_not_repeat_it(tmp_path, capsys):
    (path := tmp_path / "a.xsb").write_text("; 1 The Hut\n#####\n#@$.#\n#####\n", encoding="utf-8")
    main(["solve", str(path)])
    assert capsys.readouterr().out.startswith("1. The Hut: solved")


def test_a_word_levels_win_is_shown_as_stages(tmp_path, capsys):
    path = tmp_path / "words.toml"
    path.write_text('format = 2\n[[level]]\ngrid = "RUG IS . WIN P u"\n', encoding="utf-8")
    assert main(["solve", str(path)]) == 0
    assert capsys.readouterr().out.splitlines()[1] == "  stages: move 1: RUG IS WIN"
    assert main(["solve", str(path), "--json"]) == 0
    stages = json.loads(capsys.readouterr().out)["stages"]
    assert stages == [{"move": 1, "made": ["RUG IS WIN"], "broken": []}]
