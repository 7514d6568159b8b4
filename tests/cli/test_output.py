"""What a command prints, above all on Windows: to a closed pipe, to a file, about a wildcard."""

import errno
import io
import sys

import pytest

from rodents_tui import cli
from rodents_tui.cli import output, solve
from tests.cli.commands import pack_file, run


class ClosedWindowsPipe(io.StringIO):
    def write(self, text):
        raise OSError(errno.EINVAL, "Invalid argument")


@pytest.mark.parametrize("command", ["solve", "check", "replay"])
def test_a_closed_pipe_is_a_quiet_end_in_its_windows_form_too(
    command, tmp_path, capsys, monkeypatch
):
    path = pack_file(tmp_path, {"map": "PF"})
    monkeypatch.setattr(sys, "stdout", ClosedWindowsPipe())
    for module in (cli, output, solve):
        monkeypatch.setattr(module, "discard_output", lambda: setattr(sys, "stdout", io.StringIO()))
    ran = run(capsys, command, path, "--json")
    assert (ran.status, ran.err) == (0, "")


def test_redirected_output_is_utf_8_whatever_the_code_page(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(file := io.BytesIO(), "cp1252"))
    cli.main(["check", str(pack_file(tmp_path, {"title": "Ящик", "map": "PF"}))])
    assert "Ящик" in file.getvalue().decode()


def test_wildcards_are_expanded_as_a_shell_would(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b[1].xsb", "a.xsb", "c.toml"):
        (tmp_path / name).touch()
    words = ["check", "*.xsb", "b[1].???", "*.slc", "--json"]
    assert " ".join(cli.expand_wildcards(words)) == "check a.xsb b[1].xsb b[1].xsb *.slc --json"


@pytest.mark.parametrize(
    "words",
    [["check", "campaign", "--\x1b[2J"], ["--\x1b]0;x\x07"], ["generate", "--difficulty=\x1b"]],
)
def test_a_control_code_in_an_argument_is_never_printed(words, capsys):
    assert run(capsys, *words).refusal.rstrip("\n").isprintable()


def test_a_control_code_in_an_unknown_argument_is_spelled_out(capsys):
    assert r"--\x1b[2J" in run(capsys, "check", "campaign", "--\x1b[2J").refusal
