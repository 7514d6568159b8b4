import gzip
import io
import tarfile
import zipfile

import pytest

from rodents_tui.formats import FormatError, load
from rodents_tui.formats.errors import ChoiceError
from rodents_tui.formats.limits import MAX_BYTES, MAX_MEMBERS
from rodents_tui.formats.loading import read_any
from tests.formats.strategies import FAULTS

ROOM = b"#####\n#@$.#\n#####\n"
PACK = b'[[level]]\nmap = "P.F"\n'


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def tarred(data):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        entry = tarfile.TarInfo("a.xsb")
        entry.size = len(data)
        archive.addfile(entry, io.BytesIO(data))
    return buffer.getvalue()


@pytest.mark.parametrize("name", ["room.zip", "room.xsb.gz"])
def test_an_archive_opens_as_what_it_holds(name):
    assert load(FAULTS / name) == load(FAULTS / "room.xsb")


def test_what_comes_with_a_collection_is_no_choice():
    extras = {"README": b"Have fun.", "__MACOSX/._a.xsb": ROOM, "a.png": b"\x89PNG", "docs/": b""}
    assert read_any(zipped({"set/a.xsb": ROOM} | extras)) == read_any(ROOM)


def test_several_collections_are_a_choice_and_nothing_is_unpacked_to_disk(tmp_path):
    path = tmp_path / "all.zip"
    path.write_bytes(zipped({"b.toml": PACK, "../../a\x1b.txt": ROOM, "notes.txt": b"Hello"}))
    with pytest.raises(ChoiceError, match=r"all\.zip: it holds 2 .*: a\.txt, b\.toml$") as caught:
        load(path)
    opened = [load(caught.value.archive / member) for member in caught.value.members]
    assert opened == [read_any(ROOM).pack, read_any(PACK).pack]
    assert list(tmp_path.iterdir()) == [path]
    with pytest.raises(FormatError, match=r"the zip has no file 'c\.xsb'"):
        load(path / "c.xsb")


def test_joined_gzip_files_are_read_to_the_end():
    assert len(read_any(gzip.compress(ROOM + b"\n") * 3).pack.levels) == 3


REFUSED = {
    "when unpacked: the limit is 16 MB": lambda: gzip.compress(bytes(MAX_BYTES + 1), 1),
    "unpacked: the limit is 16 MB": lambda: zipped({"a.xsb": bytes(MAX_BYTES + 1)}),
    "100 times its size": lambda: gzip.compress(b"#\n" * 2**20),
    "too many files": lambda: zipped(dict.fromkeys(map(str, range(MAX_MEMBERS + 1)), b"")),
    "too many parts": lambda: gzip.compress(b"") * 100,
    "other than deflate": lambda: zipped({"a.xsb": ROOM}, zipfile.ZIP_BZIP2),
    "zip is damaged": lambda: zipped({"a.xsb": ROOM})[:-30],
    "gzip file is cut short": lambda: gzip.compress(ROOM)[:-3],
    "unpack it first": lambda: zipped({"inner.zip": zipped({"a.xsb": ROOM}, zipfile.ZIP_STORED)}),
    "archive, unpack it": lambda: tarred(ROOM),
    "no level found in any file": lambda: zipped({"a.txt": b"Hello", "b.txt": b"again"}),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_refusal_names_its_cause(message):
    with pytest.raises(FormatError, match=message):
        read_any(REFUSED[message]())
