import json
from types import SimpleNamespace

import pytest

from rodents_tui.cli import replay
from tests.cli.commands import pack_file, run
from tests.third_party import LEVELS, ROOT, needs_levels

LAB_WIN = "rurrruurrrrururuuuurrurdrlllldlluldrrrrurrrrlllldllllllulldrrrrrrrrurdddrdluldddldrrrrr"


@pytest.mark.parametrize("name", ["edges", "hunters", "push", "voles", "words", "verbs"])
def test_every_recorded_case_gives_its_result(name, tmp_path, capsys):
    text = (ROOT / "tests" / "core" / "cases" / f"{name}.jsonl").read_text(encoding="utf-8")
    cases = [json.loads(line) for line in text.splitlines()]
    path = pack_file(tmp_path, *({**case["level"], "solution": case["moves"]} for case in cases))
    for case, result in zip(cases, run(capsys, "replay", path, "--json").objects, strict=True):
        result["error_count"] = len(result["errors"])
        assert {key: result[key] for key in case["expect"]} == case["expect"], case


def test_json_has_every_field(tmp_path, capsys):
    table = {"title": "Cold", "map": "PcST", "pellets": "unlimited", "start_cooldowns": [-3]}
    ran = run(capsys, "replay", pack_file(tmp_path, table), "--moves", "2r", "--json")
    assert ran.status == 0
    assert ran.objects == [
        {
            "level": 1,
            "title": "Cold",
            "status": "playing",
            "board": [".PST"],
            "cells": [". P S T"],
            "sentences": [],
            "moves": 2,
            "pushes": 0,
            "coins": 1,
            "switch": True,
            "cooldowns": [0],
            "rodents_left": 0,
            "pellets_left": None,
            "errors": ["Compactor at 3,0: cooldown -3 was reset to 0"],
        }
    ]


def test_a_pipe_gets_the_last_board_of_each_stored_solution(tmp_path, capsys):
    path = pack_file(tmp_path, {"title": "Hall", "map": "P.Bo", "solution": "2r"}, {"map": "PF"})
    assert run(capsys, "replay", path).out == (
        "1. Hall\n..PO\nwon after 2 moves, 1 push. Every pad is covered.\n\n"
        "Level 2\nPF\nno stored solution\n"
    )


def test_a_loss_is_not_an_error(tmp_path, capsys):
    ran = run(capsys, "replay", pack_file(tmp_path, {"map": "PH"}), "--moves", "w", "--json")
    assert (ran.status, ran.objects[0]["status"]) == (0, "lost")


def test_the_seed_decides_the_wanderers(tmp_path, capsys):
    path = pack_file(tmp_path, {"map": "P#.....\n##..R..\n##....."})
    boards = [
        run(capsys, "replay", path, "--moves", "9w", "--seed", seed).out for seed in (1, 1, 2, 3, 4)
    ]
    assert boards[0] == boards[1]
    assert len(set(boards)) > 1


def test_a_broken_level_is_named_and_the_rest_play(tmp_path, capsys):
    path = pack_file(tmp_path, {"map": "P?F"}, {"map": "PF", "solution": "r"})
    ran = run(capsys, "replay", path, "--json")
    assert "pack.toml: level 1: unknown character '?' at 1,0" in ran.refusal
    assert [(each["level"], each["status"]) for each in ran.objects] == [(2, "won")]
    assert run(capsys, "replay", path, "--level", 2).status == 0


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--moves", "rx"], "--moves: 'x' at character 2"),
        (["--level", 0], "pack.toml: no level 0: it has only level 1"),
        (["--level", 2], "no level 2"),
        (["--start", "1;2"], "--start: must be a column and a row like 1,12, not '1;2'"),
    ],
)
def test_bad_usage_gets_one_message(words, message, tmp_path, capsys):
    assert message in run(capsys, "replay", pack_file(tmp_path, {"map": "PF"}), *words).refusal


def test_a_terminal_gets_the_viewer_unless_json_is_asked_for(tmp_path, capsys, monkeypatch):
    opened = []
    monkeypatch.setattr(replay, "_in_terminal", lambda: True)
    navigator = SimpleNamespace(open_viewer=opened.append)
    monkeypatch.setattr(replay, "open_app", lambda start: start(navigator) or 0)
    path = pack_file(tmp_path, {"map": "PF"}, {"map": "P.F", "solution": "2R"})
    assert len(run(capsys, "replay", path, "--json").objects) == 2
    assert "no stored solution: give --moves" in run(capsys, "replay", path, "--level", 1).refusal
    assert run(capsys, "replay", path, "--seed", 7).out == ""
    ((level, moves, seed, _),) = opened.pop()
    assert (level.rows, moves, seed) == (("P.F",), "rr", 7)


@needs_levels
def test_the_original_lab_map_is_won(capsys):
    ran = run(capsys, "replay", LEVELS / "lab-sample.csv", "--json", "--moves", LAB_WIN)
    assert (ran.objects[0]["status"], ran.objects[0]["moves"]) == ("won", 87)
