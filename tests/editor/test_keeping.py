"""Whatever is done in the editor, saving keeps all that the author wrote and did not delete."""

import re
import tomllib
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rodents_tui.core import Level, Pack, Position
from rodents_tui.editor.document import Document, Header, LevelEntry, Source
from rodents_tui.editor.drawing import paint
from rodents_tui.editor.fields import mended, toggle_rule
from rodents_tui.editor.files import copy_of, left_out, open_document, pack_text
from rodents_tui.editor.verdict import with_best
from rodents_tui.formats import load, read_pack
from tests.formats.strategies import FAULTS

# Each ? becomes a mark. Those of a level's own start with its number.
KEYS = [
    'hint = "?"',
    'hnit = "?"',
    'pellets = "?"',
    'solution = "?"',
    'about = ["push", "?"]',
    'notes.first = "?"',
    'notes.second = "?"',
    'push_limit = ["?"]',
    'extra = {"a b" = ["?"], when = 2001-02-03}',
]
COMMENTED = ["# ?", "seed = 1  # ?", "start_cooldowns = [  # ?\n]", "lesson = true # ?"]
EDITS = {
    "paint": lambda d: d.edit(paint(d.level, [Position(1, 0)], "c")),
    "vole": lambda d: d.edit(paint(d.level, [Position(1, 0)], "V")),
    "settings": lambda d: d.edit(replace(d.level, seed=None, lesson=False, start_cooldowns=(1,))),
    "overwrite": lambda d: d.edit(replace(d.level, pellets=3, push_limit=1)),
    "rule": lambda d: d.edit(toggle_rule(d.level, "key")),
    "mend": lambda d: d.edit(mended(d.level)),
    "credit": lambda d: d.set_header(Header("New", "Ann")),
    "next": lambda d: d.go_to(d.index + 1),
    "first": lambda d: d.move_to(0),
    "later": lambda d: d.move_to(d.index + 1),
    "add": Document.add,
    "copy": Document.duplicate,
    "delete": Document.delete,
    "undo": Document.undo,
}


@st.composite
def hand_written(draw):
    def some(lines):
        return draw(st.lists(st.sampled_from(lines), unique=True, max_size=3))

    is_inline = draw(st.booleans())
    text = "\n".join(some(["# ?", 'story = "?"', 'ending = """\n?\n"""'])) + "\n\n"
    text += "level = [\n" * is_inline
    for number in range(draw(st.integers(1, 3))):
        text += "".join(f"\n{line}\n\n" for line in some(["# ?", "# [[level]]\n# map = '?'"]))
        if is_inline:
            level = "{" + ", ".join(["map = 'P.F'", *some(KEYS)]) + "},\n"
        else:
            level = "\n".join(["[[level]]", "map = 'P.F'", *some(KEYS), *some(COMMENTED), ""])
        text += level.replace("?", f"L{number}?")
    text += "]\n" * is_inline + "".join(f"\n{line}\n" for line in some(["# ?"]))
    marks = iter(range(100))
    return re.sub(r"\?", lambda _: f"Mark{next(marks)}x", text)


def saved(document):
    return pack_text(document.source, document.header, document.entries)


@settings(max_examples=200)
@given(hand_written(), st.lists(st.sampled_from(list(EDITS)), max_size=6))
def test_any_edits_keep_all_but_the_levels_that_were_deleted(text, edits):
    document = Document(Source(read_pack(text), text))
    for edit in edits:
        EDITS[edit](document)
    written = saved(document)
    owners = {"", *(str(entry.origin) for entry in document.entries)}
    marks = [mark for owner, mark in re.findall(r"(?:L(\d))?(Mark\d+x)", text) if owner in owners]
    assert [mark for mark in marks if mark not in written] == []
    # A bad value that has been overwritten is no longer a fault of the file.
    assert [replace(level, faults=()) for level in read_pack(written).levels] == [
        replace(entry.level, faults=()) for entry in document.entries
    ]


@pytest.mark.parametrize(
    ("lines", "edit", "kept"),
    [
        ('map = ["P.F", "..."]', "start", '# map = ["P.F", "..."]'),
        ('map = "P#F"\ngrid = "P . F"', "paint", '# map = "P#F"'),
        ('map = "PF"\npellets = "two"', "overwrite", '# pellets = "two"'),
        ('a.b = 1  # One\nmap = "PF"\na.c = 2', "mend", "# a = {b = 1, c = 2}\n# One"),
        ('map = "PF"\nabout = [  # None yet\n]', "rule", "# None yet"),
    ],
)
def test_what_an_edit_displaces_becomes_a_comment(lines, edit, kept):
    text = f"[[level]]\n{lines}\n"
    document = Document(Source(read_pack(text), text))
    (EDITS | {"start": lambda d: d.edit(paint(d.level, [Position(0, 0)], "P"))})[edit](document)
    assert kept in saved(document)


def test_a_pack_of_inline_tables_keeps_every_key():
    path = FAULTS / "inline.toml"
    before = tomllib.loads(path.read_text(encoding="utf-8"))
    assert tomllib.loads(saved(open_document(str(path)))) == before | {"format": 1}


@pytest.mark.parametrize(
    ("edits", "order"),
    [
        ("delete", ["Shelved", "PART", "Two"]),
        ("later", ["Two", "Shelved", "PART", "One"]),
        ("next delete", ["One", "Shelved", "PART"]),
        ("copy", ["One", "One", "Shelved", "PART", "Two"]),
    ],
)
def test_comments_that_stand_apart_stay_where_they_are(edits, order):
    document = open_document(str(FAULTS / "comments.toml"))
    for edit in edits.split():
        EDITS[edit](document)
    assert re.findall("One|Two|Shelved|PART", saved(document)) == order


def test_a_heading_stays_with_its_levels_when_another_moves_past_them():
    text = "".join(
        f"# {name}\n\n[[level]]\ntitle = '{name.lower()}'\nmap = 'PF'\n\n" for name in "WXYZ"
    )
    document = Document(Source(read_pack(text), text))
    document.move_to(3)
    assert "".join(re.findall("[W-Zw-z]", saved(document))) == "WXxYyZzw"


def test_a_level_that_cannot_be_played_keeps_its_solution_and_so_does_its_copy():
    document = open_document(str(FAULTS / "typo.toml"))
    document.edit(with_best(paint(document.level, [Position(1, 1)], "c")))
    document.duplicate()
    assert saved(document).count('pelets = 1\nsolution = "plw"') == 2


def test_a_copy_names_what_could_not_be_read():
    assert "# Not read: unknown key 'pelets'" in saved(
        copy_of(load(FAULTS / "typo.toml").levels[0])
    )


def test_a_copy_of_a_collection_knows_what_it_leaves_out():
    source = open_document(str(FAULTS / "two.sok")).source
    assert source.left_out == ("the names of solutions", "other solutions and saved games")


def test_a_solution_that_no_longer_wins_is_named_as_it_goes():
    level = Level(("P..F",), solution="rrr", solution_all_coins="rr")
    named = left_out(Source(Pack(())), [LevelEntry(level)], [LevelEntry(with_best(level))])
    assert named == ["level 1's old solution_all_coins"]
