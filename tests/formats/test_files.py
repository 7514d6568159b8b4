import os
import sys

import pytest

from rodents_tui.formats import FormatError, load
from rodents_tui.formats.files import decode, write_atomic
from rodents_tui.formats.limits import MAX_BYTES

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


def test_a_missing_file_and_a_directory_are_named(tmp_path):
    with pytest.raises(FormatError, match=r"absent\.xsb: no such file$"):
        load(tmp_path / "absent.xsb")
    with pytest.raises(FormatError, match="is a directory"):
        load(tmp_path)


@pytest.mark.parametrize("name", ["", "a\0b", "x" * 5000], ids=["empty", "NUL", "long"])
def test_an_impossible_name_is_refused(name):
    with pytest.raises(FormatError):
        load(name)


@posix
def test_a_pipe_is_refused_without_waiting_for_it(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(FormatError, match="is a device or a pipe"):
        load(tmp_path / "pipe")


def test_a_file_may_have_16_mb_and_no_more(tmp_path):
    path = tmp_path / "large.xsb"
    path.write_bytes(b"#@$.#\n".ljust(MAX_BYTES, b"\n"))
    assert len(load(path).levels) == 1
    os.truncate(path, MAX_BYTES + 1)
    with pytest.raises(FormatError, match="too large: the limit is 16 MB"):
        load(path)


def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "pack.toml"
    write_atomic(path, "old é\n")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space left.*pack\.toml"):
        write_atomic(path, "new")
    assert path.read_bytes() == "old é\n".encode()
    assert list(tmp_path.iterdir()) == [path]


@posix
def test_a_write_follows_a_link_and_keeps_permissions(tmp_path):
    path, link = tmp_path / "pack.toml", tmp_path / "link.toml"
    path.touch(0o600)
    link.symlink_to(path)
    write_atomic(link, "new")
    assert link.is_symlink()
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", 0o600)


@posix
def test_a_write_never_replaces_a_pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(OSError, match="Not an ordinary file"):
        write_atomic(tmp_path / "pipe", "new")
    assert (tmp_path / "pipe").is_fifo()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_decode_tells_the_encoding_and_the_line_ends(encoding, end):
    assert decode(f"Café’s{end}{end}#{end}".encode(encoding)) == "Café’s\n\n#\n"


def test_decode_uses_a_declared_encoding_only_if_it_can():
    assert decode("Ящик".encode("cp1251"), "windows-1251") == "Ящик"
    assert decode(b"\xe9\x81", "no-such-encoding") == "é\x81"
