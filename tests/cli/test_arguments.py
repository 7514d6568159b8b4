"""What every command that takes a FILE shares."""

import io
import subprocess
import sys

import pytest

from tests.cli.commands import run
from tests.formats.strategies import FAULTS
from tests.formats.test_archives import PACK, ROOM, zipped

CYRILLIC = FAULTS / "title-cp1251.xsb"
TITLE = "Первый склад"


def pipe_in(monkeypatch, data):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))


@pytest.mark.parametrize("command", ["check", "solve", "replay"])
def test_a_file_may_be_standard_input_in_a_named_encoding(command, monkeypatch, capsys):
    pipe_in(monkeypatch, CYRILLIC.read_bytes())
    ran = run(capsys, command, "-", "--encoding", "cp1251", "--json")
    assert (ran.status, ran.objects[0]["title"]) == (0, TITLE)


def test_convert_takes_both_too(monkeypatch, capsys, tmp_path):
    pipe_in(monkeypatch, CYRILLIC.read_bytes())
    assert run(capsys, "convert", "-", tmp_path / "a.toml", "--encoding", "cp1251").status == 0
    assert TITLE in (tmp_path / "a.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("command", [["play"], ["edit"], []])
def test_the_screens_read_standard_input_before_they_open(command, monkeypatch, capsys):
    pipe_in(monkeypatch, b"Hello")
    assert "standard input: no level found" in run(capsys, *command, "-").refusal


def test_a_guessed_encoding_is_said(capsys, tmp_path):
    assert "give --encoding" in run(capsys, "check", CYRILLIC).out
    assert "give --encoding" in run(capsys, "convert", CYRILLIC, tmp_path / "a.toml").out
    assert "--encoding" not in run(capsys, "check", CYRILLIC, "--encoding", "cp1251").out


@pytest.mark.parametrize("command", ["check", "solve", "play", "edit"])
def test_a_zip_of_several_collections_lists_them(command, capsys, tmp_path):
    (path := tmp_path / "all.zip").write_bytes(zipped({"a.xsb": ROOM, "b.toml": PACK}))
    assert run(capsys, command, path).refusal.endswith("name: a.xsb, b.toml\n")
    assert run(capsys, "check", path / "b.toml").status == 0


@pytest.mark.parametrize(("names", "status"), [("bad big", 1), ("big bad", 1), ("big", 0)])
def test_check_keeps_its_status_when_its_reader_stops_early(names, status, tmp_path):
    (tmp_path / "big").write_bytes(b"; A title long enough to fill a pipe\n#@$.#\n\n" * 2000)
    paths = [FAULTS / "nogoal.toml" if name == "bad" else tmp_path / name for name in names.split()]
    command = [sys.executable, "-m", "rodents_tui", "check", *paths]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(120), process.stderr.read()) == (status, b"")
