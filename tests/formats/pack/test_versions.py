"""Word levels and the other new things in packs and share codes, and the version each needs."""

import base64
import json
import tomllib
import zlib
from dataclasses import replace

import pytest

from rodents_tui.core import Level, Pack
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
