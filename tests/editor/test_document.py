from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rodents_tui.core import Level, Pack
from rodents_tui.editor.document import Document, Header, Source
from rodents_tui.editor.fields import FIELDS, mended
from rodents_tui.editor.verdict import with_best
from rodents_tui.formats import FormatError
from rodents_tui.formats.limits import MAX_LEVELS

FIELD = {field.key: field for field in FIELDS}


def document_of(*titles):
    return Document(Source(Pack(tuple(Level(("PF",), title) for title in titles))))


def titles(document):
    return [entry.level.title for entry in document.entries]


def test_levels_are_added_copied_moved_and_deleted():
    document = document_of("a", "b", "c")
    document.duplicate()
    document.move_to(99)
    assert (titles(document), document.index) == (["a", "b", "c", "a (copy)"], 3)
    document.go_to(1)
    document.delete()
    document.add()
    assert titles(document) == ["a", "c", "", "a (copy)"]
    assert [entry.origin for entry in document.entries] == [0, 2, None, 0]


def test_deleting_the_only_level_leaves_an_empty_room():
    document = document_of("a")
    document.delete()
    assert titles(document) == [""]


def test_a_full_pack_takes_no_more():
    document = Document(Source(Pack((Level(("PF",)),) * MAX_LEVELS)))
    with pytest.raises(FormatError, match="20,000"):
        document.add()


def test_undo_and_redo_go_to_the_level_they_change():
    document = document_of("a", "b")
    document.edit(replace(document.level, title="x"))
    for step, title in ((document.undo, "a"), (document.redo, "x")):
        document.go_to(1)
        assert step()
        assert document.level.title == title


def test_levels_follow_the_pack_author_unless_they_have_their_own():
    levels = Level(("PF",), author="Ann"), Level(("PF",), author="Bo")
    document = Document(Source(Pack(levels, author="Ann")))
    document.set_header(Header("", "Cy"))
    assert [entry.level.author for entry in document.entries] == ["Cy", "Bo"]


CHANGES = [
    lambda document, n: document.edit(replace(document.level, pellets=n)),
    lambda document, n: document.set_header(Header(str(n), str(n % 2))),
    lambda document, n: document.add(),
    lambda document, n: document.duplicate(),
    lambda document, n: document.delete(),
    Document.move_to,
    Document.go_to,
]


@given(st.lists(st.tuples(st.sampled_from(CHANGES), st.integers(-1, 5)), max_size=20))
def test_undo_passes_back_through_every_state_and_redo_returns(changes):
    document = document_of("a", "b")

    def state():
        assert 0 <= document.index < len(document.entries)
        return document.header, list(document.entries)

    states = [state()]
    for change, number in changes:
        revision = document.revision
        change(document, number)
        states += [state()] * (document.revision != revision)
    for expected in reversed(states[:-1]):
        assert document.undo()
        assert state() == expected
    assert not document.is_changed
    while document.redo():
        pass
    assert state() == states[-1]


def test_a_save_does_not_overwrite_an_edit_made_while_it_ran():
    document = document_of("a")
    before = list(document.entries)
    written = [before[0]._replace(level=replace(before[0].level, solution="r"))]
    document.edit(Level(("P.F",)))
    document.note_saved(document.header, before, written)
    assert (document.level, document.is_changed) == (Level(("P.F",)), True)


@pytest.mark.parametrize(
    ("stored", "found", "kept"),
    [("2r", "rr", "2r"), ("rlrr", "rr", "rr"), ("r", "", ""), ("", "r", ""), ("x(", "rr", "rr")],
)
def test_only_the_shortest_real_win_is_kept(stored, found, kept):
    assert with_best(Level(("P.F",), solution=stored), found).solution == kept


def test_a_solution_for_every_coin_must_take_them_all():
    level = Level(("cPF",), solution_all_coins="r")
    assert with_best(level).solution_all_coins == ""
    assert with_best(level, all_coins="lrr").solution_all_coins == "lrr"


@pytest.mark.parametrize(
    ("key", "text", "complaint"),
    [
        ("pellets", "-1", "from 0"),
        ("cooldown", "100", "from 1 to 99"),
        ("push_limit", "0", "from 1"),
        ("seed", "9" * 30, "whole number"),
        ("start_cooldowns", "1 2", "the map has 1"),
        ("solution", "l", "do not win"),
        ("solution", "x", "not a move"),
    ],
)
def test_a_bad_setting_is_refused_with_its_cause(key, text, complaint):
    with pytest.raises(ValueError, match=complaint):
        FIELD[key].typed(Level(("TPF",)), text)


def test_stepping_below_the_first_number_unsets_a_setting_that_can_be():
    level = Level(("PF",), cooldown=1)
    assert FIELD["pellets"].stepped(level, -1).pellets is None
    assert FIELD["push_limit"].stepped(level, 1).push_limit == 1
    assert FIELD["cooldown"].stepped(level, -1).cooldown == 1


def test_mending_drops_only_what_could_not_be_read():
    level = Level(
        ("PF",), about=("key", "kye"), solution="r(", solution_all_coins="r", faults=("",)
    )
    assert mended(level) == Level(("PF",), about=("key",), solution_all_coins="r")
