import io
import json
import subprocess
import sys
from dataclasses import dataclass

import pytest

from rodents_tui.cli.game_json import event_json
from rodents_tui.core import Box, Direction, Event, Position
from tests.cli.commands import pack_file, run
from tests.store.outside import Charge

HALL = {"title": "Hall", "map": "PB.oT", "start_cooldowns": [-3]}


@pytest.fixture
def play(tmp_path, capsys, monkeypatch):
    def play(typed, table=HALL, *flags):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), "utf-8"))
        ran = run(capsys, "play", pack_file(tmp_path, table), "--json", *flags)
        assert (ran.status, ran.err) == (0, "")
        return ran.objects

    return play


def test_each_line_gets_the_position_that_replay_would_give(play, tmp_path, capsys):
    answers = play(b"r\n\nR\r\nr\nundo\nrestart\nundo\nUNDO\nundo\n2r")
    lines = ["", "r", "r", "rr", "rr", "r", "", "r", "", "", "rr"]
    assert ["events" in answer for answer in answers] == [False] + [True] * 10
    for answer, moves in zip(answers, lines, strict=True):
        answer.pop("events", None)
        replay = run(capsys, "replay", tmp_path / "pack.toml", "--json", "--moves", moves)
        assert [answer] == replay.objects


def test_events_are_objects(play):
    assert play(b"r\n", {"map": "PB.o"})[1]["events"] == [
        {"type": "Moved", "position": [2, 0], "kind": "box", "source": [1, 0], "pushed": True},
        {"type": "Moved", "position": [1, 0], "kind": "player", "source": [0, 0], "pushed": False},
    ]


def test_a_bad_line_plays_none_of_its_moves_and_play_goes_on(play):
    _, *bad, good = play(b"rx\n\xff\n9999999r\n2(r\nr\n")
    assert [list(answer) for answer in bad] == [["error"]] * 4
    assert "'x'" in bad[0]["error"]
    assert good["moves"] == 1


def test_a_word_level_gives_its_sentences_and_cells(play):
    start, after = play(b"r\n", {"grid": "P BOX . IS PUSH\nB+o . . . ."})
    assert (start["sentences"], after["sentences"]) == ([], ["BOX IS PUSH"])
    assert after["cells"] == [". P BOX IS PUSH", "B+o . . . ."]
    assert "SentenceMade" in [event["type"] for event in after["events"]]


def test_a_seed_fixes_the_wanderers_and_a_restart_keeps_it(play):
    room = {"map": "R.......\n" * 3 + "########\nP......."}
    one, again = play(b"5w\nrestart\n5w\n", room, "--seed", 1)[1::2]
    assert one == again != play(b"5w\n", room, "--seed", 2)[1]


def test_any_class_of_event_becomes_json():
    @dataclass(frozen=True)
    class Zapped(Event):
        way: Direction
        hit: frozenset
        more: object
        type: str = "hidden by the class's name"

    more = {Direction.UP: [Box, Box(), int, Charge(float("nan")), 0.5, 1j, None]}
    event = Zapped(Position(1, 2), Direction.UP_LEFT, frozenset({Position(0, 1)}), more)
    assert json.loads(json.dumps(event_json(event), allow_nan=False)) == {
        "type": "Zapped",
        "position": [1, 2],
        "way": "up_left",
        "hit": [[0, 1]],
        "more": {"up": ["box", "box", "int", {"amount": "nan"}, 0.5, "1j", None]},
    }


def test_refusals(capsys):
    assert "--level" in run(capsys, "play", "campaign", "--json").refusal
    assert "FILE" in run(capsys, "play", "--json").refusal
    assert "standard input" in run(capsys, "play", "-", "--json").refusal
    assert "--json" in run(capsys, "play", "campaign", "--seed", 1).refusal


def test_it_loads_no_screen_and_saves_nothing(home):
    script = (
        "import sys; from rodents_tui.cli import main\n"
        "sys.exit(main(['play', 'campaign', '--level', '1', '--json']) or 'textual' in sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", script], input=b"r\n", capture_output=True)
    assert (ran.returncode, ran.stdout.count(b"\n"), home.exists()) == (0, 2, False)
