import subprocess
import sys
from dataclasses import replace

import pytest

from rodents_tui.cli import main
from rodents_tui.core import Level, Pack, Position
from rodents_tui.editor.document import Document, Source
from rodents_tui.editor.drafts import Draft, drafts_for
from rodents_tui.editor.files import open_document, pack_path, pack_text
from rodents_tui.formats import encode_share, read_pack
from rodents_tui.store.store import Store
from tests.ui.editor.driving import HAND_WRITTEN, hand_written

SOKOBAN = "#####\n#@$.#\n#####\n"


@pytest.fixture
def drafts(home):
    store = Store(home, pytest.fail)
    yield store.drafts
    store.close()


def text_of(document):
    return pack_text(document.source, document.header, document.entries)


@pytest.mark.parametrize("text", [HAND_WRITTEN, HAND_WRITTEN.replace("\n", "\r\n")])
def test_a_pack_that_is_not_changed_is_written_as_it_was(tmp_path, text):
    (path := tmp_path / "a.toml").write_bytes(text.encode())
    assert text_of(open_document(str(path))) == text


@pytest.mark.parametrize("text", [None, "", "# Ideas.\ntitle = 'Soon'\n"])
def test_a_missing_or_empty_file_starts_a_pack_there(tmp_path, text):
    path = tmp_path / "new.toml"
    if text is not None:
        path.write_bytes(text.encode())
    document = open_document(str(path))
    assert (document.path, len(document.entries)) == (path, 1)
    assert text_of(document).startswith(text or "")


@pytest.mark.parametrize(
    ("name", "text"), [("a.xsb", SOKOBAN), ("a.toml", SOKOBAN), ("a.csv", "0,B,0\n0,0,F\n")]
)
def test_a_file_of_another_format_is_a_copy_with_no_path(tmp_path, name, text):
    (path := tmp_path / name).write_text(text, encoding="utf-8")
    document = open_document(str(path), Position(0, 0) if name.endswith("csv") else None)
    assert (document.path, document.name) == (None, "a.toml")
    assert read_pack(text_of(document)).levels[0].rows == document.level.rows


def test_the_campaign_and_a_share_code_are_copies():
    shared = open_document(encode_share(Level(("PF",), "../My Level!")))
    assert (shared.path, shared.name, shared.level.rows) == (None, "my-level.toml", ("PF",))
    assert open_document("campaign").path is None


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("nowhere/a.toml", "no such folder"),
        ("absent.xsb", "a name like absent.toml"),
        (".", "is a directory"),
        ("broken.toml", "not valid TOML"),
        ("cellar.toml --level 3", "no level 3"),
        ("rodents1:abc", "damaged"),
    ],
)
def test_the_command_refuses_what_it_cannot_edit(tmp_path, monkeypatch, capsys, words, complaint):
    monkeypatch.chdir(tmp_path)
    hand_written(tmp_path)
    (tmp_path / "broken.toml").write_text("[[level]]\nmap = ", encoding="utf-8")
    assert main(["edit", *words.split()]) == 2
    assert complaint in capsys.readouterr().err


def test_a_typed_name_gets_the_ending_of_a_pack_and_no_other(tmp_path):
    assert pack_path(str(tmp_path / "mine")) == tmp_path / "mine.toml"
    assert pack_path(str(tmp_path / "v1.2")) == tmp_path / "v1.2.toml"
    for name, complaint in (("a.xsb", "saves packs"), ("no/a", "no folder"), ("", "is a folder")):
        with pytest.raises(ValueError, match=complaint):
            pack_path(str(tmp_path / name))


def test_a_draft_comes_back_whole_and_still_knows_its_comments(tmp_path, drafts):
    path = hand_written(tmp_path)
    document = open_document(str(path))
    document.move_to(1)
    document.add()
    Draft(drafts).keep(document)
    path.unlink()

    assert drafts_for(drafts, "another file") == []
    (summary,) = drafts_for(drafts, str(path))
    restored = Draft(drafts, summary.key).restore()
    assert (restored.path, restored.digest, restored.index) == (path, document.digest, 2)
    assert restored.is_changed
    assert text_of(restored) == text_of(document)


def test_a_draft_holds_only_the_levels_that_changed_and_goes_when_none_has(drafts):
    document = Document(Source(Pack(tuple(Level(("PF",), f"L{n}") for n in range(50)))))
    document.edit(replace(document.level, hint="x"))
    draft = Draft(drafts, "key")
    draft.keep(document)
    assert drafts.get("key")["entries"][1:] == list(range(1, 50))
    assert draft.restore().entries == document.entries
    document.undo()
    draft.keep(document)
    assert drafts.all() == {}


def test_a_damaged_or_newer_draft_is_passed_over(drafts):
    for key, note in enumerate([None, [], "x", {"version": 1}, {"version": 3, "address": ""}]):
        drafts.put(str(key), note)
        assert Draft(drafts, str(key)).restore() is None
    assert drafts_for(drafts, "") == []


def test_the_model_does_not_import_textual():
    code = "import sys, rodents_tui.editor.verdict; print('textual' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
