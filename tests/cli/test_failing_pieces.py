"""A piece from another package that raises an error never gives a traceback."""

import io

import pytest

from tests.cli.commands import pack_file, run

SOURCE = """
from rodents_tui.core import Entity, Layer, Updatable
class Snag(Entity):
    symbol, name, layer, solid = "%", "snag", Layer.FLOOR, False
    def on_arrival(self, move): raise ValueError("two\\nlines")
class Clock(Entity, Updatable):
    symbol, name = "&", "clock"
    def update(self, game): 1 / 0
    def value_correction(self): pass
class Hoarder(Entity):
    symbol, name, layer, solid = "$", "hoarder", Layer.FLOOR, False
    def on_arrival(self, move): self.seen = [1]
class Chatter(Entity):
    symbol, name, layer, solid = "!", "chatter", Layer.FLOOR, False
    def on_arrival(self, move): print("Hello!")
"""
SNAG = {"map": "P.%.F", "solution": "4r"}


@pytest.fixture(autouse=True)
def pieces(install_pieces):
    names = ("Snag", "Clock", "Hoarder", "Chatter")
    install_pieces(*(f"{name} = more_pieces:{name}" for name in names), source=SOURCE)


@pytest.mark.parametrize(
    "command",
    [["solve"], ["solve", "--jobs", 2], ["check"], ["replay"], ["solutions", "import"]],
)
def test_a_hook_that_answers_a_mover_gets_one_line(command, tmp_path, capsys):
    refusal = run(capsys, *command, pack_file(tmp_path, SNAG, SNAG)).refusal
    assert "The piece 'snag' failed in on_arrival: ValueError" in refusal


def test_in_json_play_its_line_plays_nothing_and_play_goes_on(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("rr\nr\n"))
    ran = run(capsys, "play", pack_file(tmp_path, SNAG), "--json")
    _, failed, after = ran.objects
    assert (ran.status, list(failed)) == (0, ["error"])
    assert "'snag' failed in on_arrival" in failed["error"]
    assert (after["board"], after["moves"]) == ([".P%.F"], 1)


def test_a_failed_own_act_is_one_of_the_errors_and_the_turn_stands(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("r\n"))
    _, after = run(capsys, "play", pack_file(tmp_path, {"map": "P.F&"}), "--json").objects
    assert after["moves"] == 1
    assert after["errors"] == [
        "The piece 'clock' failed in update: ZeroDivisionError: division by zero"
    ]
    assert "HookFailed" in [event["type"] for event in after["events"]]


@pytest.mark.parametrize("command", [["solve"], ["check", "--audit"]])
def test_a_piece_that_keeps_a_list_is_named_by_a_search(command, tmp_path, capsys):
    refusal = run(capsys, *command, pack_file(tmp_path, {"map": "P.$.F"})).refusal
    assert "The piece 'hoarder' failed in its attributes" in refusal


@pytest.mark.parametrize("command", ["play", "replay", "solve", "check"])
def test_what_a_piece_prints_stays_out_of_the_json(command, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("r\n"))
    ran = run(capsys, command, pack_file(tmp_path, {"map": "P!F", "solution": "rr"}), "--json")
    assert (ran.status, ran.objects[-1]["level"]) == (0, 1)
    assert "Hello!" in ran.err
