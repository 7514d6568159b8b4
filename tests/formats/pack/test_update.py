from dataclasses import replace

from hypothesis import given

from rodents_tui.core import Level
from rodents_tui.formats import read_pack, write_pack
from rodents_tui.formats.pack.update import update_pack
from tests.formats.strategies import packs

HEADER = """\
# My pack
format = 1
author = 'Nobody'  # for now
story = "Once."
"""
FIRST = """\
# The easy one
[[level]]
title   = 'One'  # rename?
pellets = 2      # generous
map = '''
###
PF#
###
'''
"""
SECOND = """\
# The hard one
[[level]]  # last
# not sure of this
map = "P.F"
"""
TEXT = "\n".join([HEADER, FIRST, SECOND])
PACK = read_pack(TEXT)
ONE, TWO = PACK.levels


def updated(levels, origins, text=TEXT, **header):
    pack = replace(read_pack(text), levels=tuple(levels), **header)
    result = update_pack(text, pack, origins)
    assert read_pack(result) == pack
    return result


def test_nothing_changed_is_nothing_changed():
    assert updated(PACK.levels, [0, 1]) == TEXT


def test_a_changed_value_keeps_its_comment():
    assert updated([replace(ONE, pellets=3), TWO], [0, 1]) == TEXT.replace("= 2", "= 3")


def test_a_changed_map_is_drawn_in_place():
    level = replace(ONE, rows=("###", "FP#", "###"))
    assert updated([level, TWO], [0, 1]) == TEXT.replace("PF#", "FP#")


def test_the_comment_of_a_removed_key_stays():
    text = updated([replace(ONE, pellets=0), TWO], [0, 1])
    assert "# generous" in text
    assert "pellets" not in text


def test_a_new_key_joins_its_own_level():
    text = updated([replace(ONE, solution="r"), TWO], [0, 1], title="New")
    assert text.endswith(f"'''\nsolution = \"r\"\n\n{SECOND}")


def test_comments_move_with_their_levels():
    assert updated([TWO, ONE], [1, 0]) == "\n".join([HEADER, SECOND, FIRST])
    assert updated([TWO], [1]) == "\n".join([HEADER, SECOND])
    assert updated([ONE, ONE], [0, 0]) == "\n".join([HEADER, FIRST, FIRST])


def test_a_new_level_is_added():
    text = updated([ONE, TWO, Level(("FP",), author="Nobody")], [0, 1, None])
    assert text == f"{TEXT}\n[[level]]\nmap = '''\nFP\n'''\n"


def test_a_comment_on_the_first_line_stays_with_the_pack():
    text = "# My pack\n[[level]]\nmap = 'PF'\n\n[[level]]\nmap = 'FP'\n"
    assert updated(read_pack(text).levels[1:], [1], text).startswith("# My pack\n")


def test_windows_line_ends_are_kept():
    text = TEXT.replace("\n", "\r\n")
    assert updated([replace(ONE, pellets=3), TWO], [0, 1], text) == text.replace("= 2", "= 3")


def test_a_bad_key_stays_until_its_fault_is_cleared_and_then_is_a_comment():
    text = "format = 1\n\n[[level]]\npelets = 1\nmap = 'PF'\n"
    (level,) = read_pack(text).levels
    assert "\npelets = 1\n" in updated([replace(level, title="Kept")], [0], text)
    assert "\n# pelets = 1\n" in updated([replace(level, faults=())], [0], text)


def test_a_layout_that_cannot_be_edited_still_keeps_its_comments():
    text = 'level = [{map = "P#F"}]  # all on one line\n'
    assert updated([Level(("PF",))], [0], text).startswith("# all on one line\nformat = 1\n")


@given(packs, packs)
def test_any_pack_can_be_edited_into_any_other(old, new):
    text = write_pack(old).replace("\n[[level]]\n", "\n[[level]]  # kept\n")
    origins = [index if index < len(old.levels) else None for index in range(len(new.levels))]
    result = update_pack(text, new, origins)
    assert read_pack(result) == new
    assert result.count("[[level]]  # kept\n") == min(len(old.levels), len(new.levels))
