import pytest

from rodents_tui.formats import FormatError
from rodents_tui.formats.loading import read_any
from rodents_tui.formats.sokoban.slc import read_slc


def collection(levels):
    return f"<SokobanLevels><LevelCollection>{levels}</LevelCollection></SokobanLevels>"


def test_leading_spaces_count_and_rows_may_be_coded():
    (level,) = read_slc(collection("<Level><L> 3#</L><L>#@$.#</L><L>5#</L></Level>")).pack.levels
    assert level.rows == (" ### ", "#PBo#", "#####")


def test_an_empty_level_keeps_its_number():
    empty, whole = read_slc(collection("<Level/><Level><L>#@$.#</L></Level>")).pack.levels
    assert (empty.errors(), whole.errors()) == (["the board is empty"], [])


def test_a_declared_encoding_is_used():
    text = '<?xml version="1.0" encoding="windows-1251"?>' + collection('<Level Id="Ящик"/>')
    assert read_any(text.encode("cp1251")).pack.levels[0].title == "Ящик"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "entity definitions are refused"),
        ('<!DOCTYPE a [<!ENTITY b SYSTEM "b.txt">]><a>&b;</a>', "entity definitions are refused"),
        ("<SokobanLevels>\n<Level></SokobanLevels>", "not valid XML: mismatched tag: line 2"),
        ("<a>" * 21, "nest too deep: the limit is 20"),
        (collection("<Level><L>999(999(999#))</L></Level>"), "level 1: .* limit of 16 MB"),
        (collection("<Level/>" * 20_001), "the limit is 20,000"),
    ],
    ids=["entity", "external entity", "syntax", "depth", "expansion", "levels"],
)
def test_an_unreadable_file_says_why(text, message):
    with pytest.raises(FormatError, match=message):
        read_slc(text)
