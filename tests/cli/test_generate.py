import os
import subprocess
import sys

import pytest

from rodents_tui.formats import read_pack
from rodents_tui.generator import generate
from tests.cli.commands import run


def test_it_prints_a_pack_that_passes_the_audit(capsys, tmp_path):
    ran = run(capsys, "generate", "--seed", 5, "--difficulty", "easy", "--count", 2)
    assert (ran.status, ran.err) == (0, "")
    assert read_pack(ran.out).levels[1] == generate(6, "easy")
    path = tmp_path / "new.toml"
    path.write_text(ran.out, encoding="utf-8")
    assert run(capsys, "check", path, "--audit").status == 0


def test_with_no_seed_it_names_the_one_it_took(capsys, monkeypatch):
    monkeypatch.setattr(os, "urandom", lambda size: (6).to_bytes(size))
    pack = read_pack(run(capsys, "generate", "--difficulty", "easy").out)
    assert (pack.title, pack.levels) == ("Easy puzzles from seed 6", (generate(6, "easy"),))


def test_pythons_hash_seed_changes_nothing():
    command = [sys.executable, "-m", "rodents_tui", "generate", "--seed=6", "--difficulty=easy"]
    first, second = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"
    )
    assert first == second and b"[[level]]" in first


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        ("--count", 0),
        ("--count", 20_001),
        ("--count", "two"),
        ("--seed", "1.5"),
        ("--seed", "9" * 5000),
        ("--difficulty", "fiendish"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_value_is_refused_by_its_flag(capsys, flag, value):
    assert flag in run(capsys, "generate", flag, value).refusal
