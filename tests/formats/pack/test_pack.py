import pytest
from hypothesis import given

from rodents_tui.core import Level, Pack
from rodents_tui.formats import FormatError, read_pack, write_pack
from tests.formats.strategies import packs

WRITTEN = """\
format = 1
title = "The cellar"
author = "Nobody"

[[level]]
title = "Bait"
about = ["bait"]
pellets = "unlimited"
solution = "p2l"
map = '''
 ###
..P.H
'''
"""


def test_a_pack_is_read_and_written_in_one_plain_form():
    pack = read_pack(WRITTEN)
    level = Level(
        (" ###", "..P.H"), "Bait", "Nobody", pellets=None, solution="p2l", about=("bait",)
    )
    assert pack == Pack((level,), "The cellar", "Nobody")
    assert write_pack(pack) == WRITTEN


@given(packs)
def test_any_pack_survives_write_and_read(pack):
    assert read_pack(write_pack(pack)) == pack


def test_control_codes_never_leave_the_reader():
    pack = read_pack('title = "a\\u001bb"\n[[level]]\nmap = "PF"\nhint = "c\\u0007d"')
    assert (pack.title, pack.levels[0].hint) == ("ab", "cd")


@pytest.mark.parametrize(
    ("lines", "error"),
    [
        ("pelets = 1", "unknown key 'pelets' (the nearest known one is 'pellets')"),
        ('pellets = "many"', "pellets must be a count or \"unlimited\", not 'many'"),
        ("pellets = true", 'pellets must be a count or "unlimited", not true'),
        ("cooldown = 1.5", "cooldown must be a whole number, not 1.5"),
        ("cooldown = 100", "cooldown must be from 1 to 99, not 100"),
        ("seed = 0x" + "f" * 99, "seed must be a whole number, not one of more than 64 bits"),
        ("title = 1979-05-27", "title must be text in quotes, not 1979-05-27"),
        ("lesson = 1", "lesson must be true or false, not 1"),
        ('start_cooldowns = ["1"]', "start_cooldowns must be a list of whole numbers, not ['1']"),
        ('about = ["keys"]', "about: unknown rule 'keys' (the nearest known one is 'key')"),
        ('solution = "2(r"', "solution: a '(' is never closed"),
        ('solution = "999(999(999r))"', "solution: too many moves: the limit is 1,000,000"),
    ],
)
def test_a_bad_key_or_value_spoils_only_its_own_level(lines, error):
    bad, good = read_pack(f'[[level]]\nmap = "PF"\n{lines}\n[[level]]\nmap = "PF"').levels
    assert (bad.errors(), good.errors()) == ([error], [])


def test_a_level_needs_a_map():
    (level,) = read_pack('[[level]]\ntitle = "Soon"').levels
    assert level.errors() == ["no map: every level needs the key 'map' or 'grid'"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format = 99\nwholly = 'new'", "format 99 is newer"),
        ("format = '1'", "format must be a whole number"),
        ("[[levels]]", "unknown key 'levels' .the nearest known one is 'level'"),
        ("[level]", "double brackets"),
        ("map = 'PF'", r"needs a \[\[level\]\] line"),
        ("title = 3", "title must be text"),
        ("[[level]]\n\ntitle = Hall", "not valid TOML: .*line 3, column 9"),
        ("a = " + "9" * 5000, "thousands of digits"),
        ("a = " + "[" * 5000, "nest too deep"),
        ("a." * 5000 + "a = 1", "nest too deep"),
        ("[[level]]\n" * 20_001, "the limit is 20,000"),
        ('[[level]]\nmap = "' + "#" * 5000 + "\\n#" * 5000 + '"', "level 1: .* limit of 16 MB"),
        ('[[level]]\nsolution = "999999r"\n' * 20, "level 17: .* limit of 16 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_an_unreadable_pack_gets_one_message_with_its_name(text, message):
    with pytest.raises(FormatError, match=f"^mine.toml: .*{message}"):
        read_pack(text, "mine.toml")


def test_a_row_of_a_map_is_not_taken_for_a_deep_key():
    (level,) = read_pack("[[level]]\nmap = '''\nP" + ".B" * 50 + "\n'''").levels
    assert level.width == 101
