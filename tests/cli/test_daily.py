from datetime import date

import pytest

from rodents_tui.formats import read_pack
from rodents_tui.generator import daily
from tests.cli.commands import run

MONDAY = date(2027, 1, 4)


def test_it_prints_a_days_puzzle_and_by_default_todays(capsys, monkeypatch):
    ran = run(capsys, "daily", "--date", MONDAY, "--print")
    pack = read_pack(ran.out)
    assert (ran.status, pack.title) == (0, "Daily puzzle 2027-01-04 (easy)")
    assert pack.levels == (daily.puzzle_for(MONDAY),)
    monkeypatch.setattr(daily, "today", lambda: MONDAY)
    assert run(capsys, "daily", "--print") == ran


@pytest.mark.parametrize("text", ["2027-02-29", "20270104", "2027-W01-1", "0000-01-01", "\x1b[2J"])
def test_a_bad_date_is_refused(capsys, text):
    refusal = run(capsys, "daily", "--date", text, "--print").refusal
    assert "--date" in refusal and "YYYY-MM-DD" in refusal and "\x1b" not in refusal


def test_playing_needs_a_terminal(capsys):
    assert "needs a terminal" in run(capsys, "daily").refusal
