"""Word levels and the other new things in packs and share codes, and the version each needs."""

import base64
import json
import tomllib
import zlib
from dataclasses import replace

import pytest

from rodents_tui.core import Level, Pack
from rodents_tui.core.words import TABLE
from rodents_tui.formats import decode_share, encode_share, read_pack, share, write_pack
from rodents_tui.formats.pack.update import update_pack

GNAW = """\
format = 2

[[level]]
title = "Gnaw"
grid = '''
DOOR  IS    STOP  #
P+F   BAIT  .     _
'''
"""
PLAIN = Level(("P.F",), "Hall", solution="2r")
NEW = [
    Level.from_grid("P . F"),
    replace(PLAIN, nature=False),
    *(replace(PLAIN, rows=(f"P{piece}F",)) for piece in "Vfgtvu"),
    *(replace(PLAIN, about=(rule,)) for rule in ("flee", "word", "rodent-word")),
]


def version_of(text):
    return tomllib.loads(text)["format"]


@pytest.mark.parametrize("header", ["format = 2", "format = 1", ""])
def test_a_grid_is_read_whatever_the_version_and_written_in_columns(header):
    text = f'{header}\n[[level]]\ntitle = "Gnaw"\ngrid = """\nDOOR IS STOP #\n P+F\tBAIT .\n"""'
    assert write_pack(read_pack(text)) == GNAW


@pytest.mark.parametrize("level", NEW)
def test_only_what_is_new_needs_version_2(level):
    assert version_of(write_pack(Pack((PLAIN,)))) == 1
    assert version_of(write_pack(Pack((PLAIN, level)))) == 2
    assert encode_share(PLAIN).startswith("rodents1:")
    assert encode_share(level).startswith("rodents2:")


def test_an_edit_sets_the_version_that_the_pack_then_needs():
    text = write_pack(Pack((PLAIN,)))
    raised = update_pack(text, Pack((NEW[0],)), [0])
    assert version_of(raised) == 2
    assert version_of(update_pack(raised, Pack((PLAIN,)), [0])) == 1


def test_a_level_has_its_packs_scenery_unless_it_has_its_own():
    text = 'scenery = "lab"\n[[level]]\nmap = "PF"\n[[level]]\nscenery = "attic"\nmap = "PF"'
    first, second = read_pack(text).levels
    assert (first.scenery, second.scenery) == ("lab", "attic")
    assert write_pack(Pack((first, first))).startswith(
        'format = 2\nscenery = "lab"\n\n[[level]]\nm'
    )
    assert update_pack(text, Pack((second, first)), [1, 0]).count("scenery") == 2


@pytest.mark.parametrize(
    ("table", "fault"),
    [
        ('map = "PF"\ngrid = "P F"', "not both"),
        ('map = "PF"\npar = 0', "par must be a count of moves"),
        ('grid = "P F"\nnature = "no"', "nature must be true or false"),
        ('grid = "P DOR"', "unknown word 'DOR' at 1,0"),
        ("grid = '''" + ". " * 3000 + "\n." * 300 + "'''", "the limit is 200 × 200"),
    ],
    ids=range(5),
)
def test_a_bad_new_key_is_a_fault_of_its_level(table, fault):
    assert fault in read_pack(f"[[level]]\n{table}").levels[0].errors()[0]


def test_a_code_carries_the_par_of_a_solution_that_wins_and_not_the_solution():
    assert decode_share(encode_share(PLAIN)).par is None
    shared = decode_share(encode_share(replace(PLAIN, solution="l2r"), with_par=True))
    assert (shared.par, shared.solution) == (2, "")
    assert decode_share(encode_share(shared, with_par=True)) == shared
    assert decode_share(encode_share(replace(PLAIN, solution="r"), with_par=True)).par is None


def test_a_par_and_a_scenery_lie_where_version_1_does_not_look():
    prefix, body = encode_share(replace(PLAIN, scenery="lab"), with_par=True).split(":")
    decompressor = zlib.decompressobj(-15, zdict=share._DICTIONARY)
    table = json.loads(decompressor.decompress(base64.urlsafe_b64decode(body + "==")[:-4]))
    assert (prefix, table) == ("rodents1", {"title": "Hall", "map": "P.F\n"})


WORDY = Level.from_grid("P F BOX IS PUSH", about=("word",))
VERBS = Level.from_grid("P F H RAT LOVES+c FLAG", about=("love",))


@pytest.mark.parametrize(
    ("level", "prefix", "shared"),
    [
        (VERBS, "rodents3:", VERBS),
        (replace(VERBS, about=("RAT LOVES FLAG", "love")), "rodents3:", VERBS),
        (replace(PLAIN, more_hints=("Go.", 'Go "on".')), "rodents1:", replace(PLAIN, solution="")),
        (replace(WORDY, about=("BOX IS PUSH", "word")), "rodents2:", WORDY),
        (replace(WORDY, about=("word", "love")), "rodents2:", WORDY),
    ],
    ids=range(5),
)
def test_what_needs_version_3_of_a_pack_needs_it_of_a_code_only_for_a_verb(level, prefix, shared):
    text = write_pack(Pack((level,)))
    assert (version_of(text), read_pack(text).levels) == (3, (level,))
    assert update_pack(write_pack(Pack((PLAIN,))), Pack((level,)), [0]).startswith("format = 3")
    assert encode_share(level).startswith(prefix)
    assert decode_share(encode_share(level)) == shared


def test_each_word_is_written_in_the_version_that_its_table_entry_gives():
    for word, entry in TABLE.items():
        level = Level.from_grid(f"P {word}")
        assert version_of(write_pack(Pack((level,)))) == entry.first_format
        assert decode_share(encode_share(level)) == level


@pytest.mark.parametrize(
    ("table", "fault"),
    [
        ('grid = "P F"\nmore_hints = "Go."', "more_hints must be a list"),
        ('grid = "P F"\nabout = ["rat is flea"]', "the nearest is 'RAT IS FLEE'"),
        ('grid = "P F"\nabout = ["RAT LOVES WIN"]', "is not a sentence, such as"),
        ('grid = "P F"\nabout = ["GOO IS DEFEAT"]', "the nearest is 'GOO IS KILL'"),
        ('grid = "P GOO IS DEFEAT"', "the nearest is KILL"),
    ],
    ids=range(5),
)
def test_a_slip_in_what_version_3_added_names_what_was_meant(table, fault):
    assert fault in read_pack(f"[[level]]\n{table}").levels[0].errors()[0]


def test_more_hints_lose_their_control_codes():
    (level,) = read_pack('[[level]]\nmap = "PF"\nmore_hints = ["a\\u001b[1mb"]').levels
    assert level.more_hints == ("ab",)
