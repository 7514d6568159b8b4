import json
from dataclasses import replace

import pytest

from rodents_tui.formats import load
from tests.cli.commands import pack_file, run
from tests.formats.strategies import FAULTS
from tests.third_party import ROOT

EXAMPLES = ROOT / "assets" / "levels"


def test_a_collection_goes_through_a_pack_and_back(tmp_path, capsys):
    source = EXAMPLES / "storeroom.xsb"
    assert run(capsys, "convert", source, tmp_path / "a.toml").status == 0
    assert run(capsys, "convert", tmp_path / "a.toml", tmp_path / "b.SOK").status == 0
    assert load(source) == load(tmp_path / "a.toml") == load(tmp_path / "b.SOK")


def test_what_a_format_has_no_place_for_is_said(tmp_path, capsys):
    ran = run(capsys, "convert", EXAMPLES / "storeroom.xsb", tmp_path / "a.slc")
    assert ran.out.endswith("a.slc. The format has no place for: solution.\n")
    unsolved = [replace(level, solution="") for level in load(EXAMPLES / "storeroom.xsb").levels]
    assert list(load(tmp_path / "a.slc").levels) == unsolved


@pytest.mark.parametrize(
    ("source", "out", "left_out"),
    [
        ("campaign", "a.toml", "story, ending, comments"),
        (FAULTS / "two.sok", "a.toml", "other solutions and saved games, the names of solutions"),
        (FAULTS / "two.sok", "a.sok", "the names of solutions"),
    ],
)
def test_what_a_format_could_hold_is_not_blamed_on_it(source, out, left_out, tmp_path, capsys):
    ran = run(capsys, "convert", source, tmp_path / out)
    assert ran.out.endswith(f"{out}. Left out: {left_out}.\n")


def test_a_lab_map_takes_its_start_along(tmp_path, capsys):
    (tmp_path / "a.csv").write_bytes(b"0;k;d;f")
    run(capsys, "convert", tmp_path / "a.csv", tmp_path / "a.toml", "--start", "0,0")
    run(capsys, "convert", tmp_path / "a.toml", tmp_path / "b.csv")
    assert (tmp_path / "b.csv").read_bytes() == b"@,K,D,F\n"


@pytest.mark.parametrize(
    ("table", "out", "message"),
    [
        ({"map": "PBo\n..H"}, "a.xsb", "the hunter at 2,1 does not fit a Sokoban collection"),
        ({"map": "Pro"}, "a.slc", "the red box at 1,0 does not fit a Sokoban collection"),
        ({"map": "PBBoo"}, "a.sok", "the setting push_limit does not fit"),
        ({"map": "PBo", "pellets": 1}, "a.xsb", "the setting pellets does not fit"),
        ({"map": "POF"}, "a.csv", "the box on a pad at 1,0 does not fit a lab map"),
        ({"map": "PTF", "cooldown": 3}, "a.csv", "the setting cooldown does not fit"),
        ({"map": "PTF", "start_cooldowns": [1]}, "a.csv", "the setting start_cooldowns"),
        ({"map": "P?F"}, "a.csv", "the unknown character '?' at 1,0"),
        ({"map": "PF", "pelets": 1}, "a.toml", "unknown key 'pelets'"),
    ],
)
def test_what_does_not_fit_is_named_even_with_force(table, out, message, tmp_path, capsys):
    path = pack_file(tmp_path, {"map": "PF"}, table)
    ran = run(capsys, "convert", path, tmp_path / out, "--level", 2, "--force")
    assert f"pack.toml: level 2: {message}" in ran.refusal
    assert not (tmp_path / out).exists()


def test_a_lab_map_holds_one_level(tmp_path, capsys):
    path = pack_file(tmp_path, {"map": "PF"}, {"map": "FP"})
    assert "choose with --level" in run(capsys, "convert", path, tmp_path / "a.csv").refusal


def test_overwriting_needs_force(tmp_path, capsys):
    path, out = pack_file(tmp_path, {"map": "PF"}), tmp_path / "a.csv"
    out.write_bytes(b"mine")
    assert "already exists: give --force" in run(capsys, "convert", path, out).refusal
    assert out.read_bytes() == b"mine"
    assert run(capsys, "convert", path, out, "--force").status == 0
    assert out.read_bytes() == b"@,F\n"


def test_a_bad_destination_is_named(tmp_path, capsys):
    path = pack_file(tmp_path, {"map": "PF"})
    assert "a.pdf: its ending" in run(capsys, "convert", path, tmp_path / "a.pdf").refusal
    assert "a.toml" in run(capsys, "convert", path, tmp_path / "absent" / "a.toml").refusal


@pytest.mark.parametrize(("flags", "ids"), [([], [40, "b", "3"]), (["--level", 2], ["b"])])
def test_a_keke_file_keeps_its_ids(flags, ids, tmp_path, capsys):
    levels = [{"id": each, "name": "Stroll", "ascii": "B12\nb.f"} for each in (40, "b", None)]
    path, out = tmp_path / "in.json", tmp_path / "out.json"
    path.write_text(json.dumps({"levels": levels}), encoding="utf-8")
    assert "Left out" not in run(capsys, "convert", path, out, *flags).out
    assert [level["id"] for level in json.loads(out.read_bytes())["levels"]] == ids


def test_an_overwrite_names_what_it_loses_before_and_after(tmp_path, capsys):
    path = pack_file(tmp_path, {"map": "P.F"}, {"title": "Two", "map": "P..F"})
    words = "convert", path, path, "--level", 1
    assert "Overwriting it would lose level 2 (Two)." in run(capsys, *words).refusal
    assert "Lost by overwriting: level 2 (Two)." in run(capsys, *words, "--force").out
