import csv
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rodents_tui.core import Game, Position
from rodents_tui.formats import FormatError, encode_share, load, problems
from rodents_tui.formats.loading import read_any
from tests.formats.strategies import FAULTS
from tests.third_party import LEVELS, ROOT, needs_levels

EXAMPLES = sorted((ROOT / "assets" / "levels").iterdir())
QUIRKS = sorted((Path(__file__).parent / "sokoban" / "quirks").glob("[!.]*"))
SAMPLES = [path.read_bytes() for path in EXAMPLES + QUIRKS + sorted(FAULTS.glob("[!.]*"))]
RESAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Latin-1": lambda text: text.encode("latin-1"),
    "no last line end": lambda text: text.rstrip("\n").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
}


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.name)
def test_an_example_is_told_by_content_and_has_no_problem(path):
    pack = load(path)
    assert [problems(level) for level in pack.levels] == [[]] * len(pack.levels)
    assert all(read_any(path.read_bytes(), ending).pack == pack for ending in ("", ".toml", ".csv"))


@pytest.mark.parametrize("way", RESAVED)
def test_a_file_saved_another_way_reads_the_same(way):
    for path in EXAMPLES + QUIRKS:
        if (way, path.suffix) == ("trailing spaces", ".toml"):
            continue  # A space is a cell in a pack's map.
        text = path.read_text(encoding="utf-8").replace("Hall", "Allée")
        assert read_any(RESAVED[way](text)).pack == read_any(text.encode()).pack, path.name


@pytest.mark.parametrize(
    "data",
    [b"", b"Dear all,\n# 1\nsee you", b"<html>"],
)
def test_a_file_with_no_level_names_the_formats(data, tmp_path):
    (tmp_path / "mine").write_bytes(data)
    with pytest.raises(FormatError, match=r"mine: .*no level found.*TOML.*CSV.*XSB.*SLC"):
        load(tmp_path / "mine")


def test_an_archive_is_not_searched_for_boards():
    with pytest.raises(FormatError, match="if it is an archive, unpack it"):
        read_any(bytes(range(256)) * 4 + b"\n#@$.#\n")


def test_a_title_of_lab_tokens_does_not_make_a_lab_map():
    assert read_any(b"B,C,D,F,K,S\n#####\n#@$.#\n#####").pack.levels[0].title == "B,C,D,F,K,S"


def test_the_ending_chooses_the_message_when_the_content_is_unclear():
    with pytest.raises(FormatError, match="not valid TOML"):
        read_any(b"[[level]\n", ".toml")


def test_a_path_named_campaign_is_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("campaign").write_bytes(b"#@$.#")
    assert load(Path("campaign")) == load("./campaign") == read_any(b"#@$.#").pack


def test_a_start_is_refused_where_it_would_be_ignored():
    with pytest.raises(FormatError, match="--start is only for lab maps"):
        read_any(b"#@$.#", start=Position(0, 0))


def test_importing_formats_loads_no_heavy_module():
    heavy = "{'tomlkit', 'xml', 'csv', 'zipfile', 'difflib', 'rich'}"
    script = f"import sys, rodents_tui.formats; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"set()"


def levels_or_a_clear_error(data, ending):
    try:
        pack = read_any(data, ending).pack
    except FormatError as error:
        said = [str(error)]
    else:
        said = [pack.title, pack.author]
        for level in pack.levels:
            said += [level.title, level.author, level.hint, *problems(level)]
            if not level.errors():
                Game(level).play("r")
    assert not any(letter < " " or "\x7f" <= letter < "\xa0" for letter in "".join(said))


endings = st.sampled_from(["", ".toml", ".csv"])
openings = st.sampled_from([b"", b"#@$", b"@,0,", b"[[level]]\n", b"<SokobanLevels>", b"rodents1:"])
splices = st.binary(max_size=3) | st.text("#@$.*-|()019\n\t;:,'\"[]<>&=rR", max_size=4).map(
    str.encode
)


@settings(max_examples=300)
@given(openings, st.binary(), endings)
def test_arbitrary_bytes_give_levels_or_a_clear_error(opening, data, ending):
    levels_or_a_clear_error(opening + data, ending)


@settings(max_examples=500)
@given(st.data(), endings)
def test_a_mutated_file_gives_levels_or_a_clear_error(data, ending):
    code = encode_share(read_any(b"#@$.#").pack.levels[0]).encode()
    sample = data.draw(st.sampled_from([*SAMPLES, code]))
    for _ in range(data.draw(st.integers(1, 4))):
        at, cut = data.draw(st.integers(0, len(sample))), data.draw(st.integers(0, 5))
        sample = sample[:at] + data.draw(splices) + sample[at + cut :]
    levels_or_a_clear_error(sample, ending)


@needs_levels
def test_real_collections_have_their_counts_and_titles():
    with (LEVELS / "SOURCES.tsv").open(encoding="utf-8") as sources:
        counts = {
            row["file"]: int(row["levels"]) for row in csv.DictReader(sources, delimiter="\t")
        }
    packs = {name: load(LEVELS / name) for name in counts}
    assert {name: len(pack.levels) for name, pack in packs.items()} == counts
    del packs["keke_search.json"]  # Some of its solutions are for another engine.
    assert not any(problems(level) for pack in packs.values() for level in pack.levels)
    above, below = packs["microban1.xsb"].levels, packs["microban1_title_after.xsb"].levels
    numbers = [str(number) for number in range(1, 156)]
    assert (
        [level.title.split()[0] for level in above] == [level.title for level in below] == numbers
    )
    assert [level.rows for level in above] == [level.rows for level in below]
    assert packs["jsoko_email_quoted.sok"].levels[0].solution


@pytest.mark.parametrize(
    ("text", "kind"),
    [('{"levels": []}', "Keke file"), ("format = 1", "pack"), ("<SokobanLevels/>", "XML file")],
)
def test_a_file_of_a_known_format_with_no_levels_says_so(text, kind):
    with pytest.raises(FormatError, match=f"this {kind} has no levels$"):
        read_any(text.encode())


def test_lab_names_three_maps_whose_stored_wins_hold_unless_a_file_has_that_name(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lab").mkdir()
    levels = load("lab").levels
    assert [problems(level) for level in levels] == [[], [], []]
    assert all(level.title and level.hint and level.solution_all_coins for level in levels)
    (tmp_path / "lab").rmdir()
    (tmp_path / "lab").write_text("#@$.#", encoding="utf-8")
    assert load("lab").levels[0].rows == ("#PBo#",)
