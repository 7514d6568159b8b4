"""Read a file's bytes and text within the limits, and write one without leaving half of it."""

import codecs
import errno
import os
import re
import stat
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from rodents_tui.formats.errors import FormatError
from rodents_tui.formats.limits import MAX_BYTES
from rodents_tui.formats.text import clean, quote

# UTF-32 goes first, because one of its marks begins with one of UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = re.compile("[\x01-\x08\x0e-\x19\x1c-\x1f]")


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """Return the content of an ordinary file of legal size, or raise `FormatError`."""
    try:
        status = path.stat()
        _require_ordinary(status)  # Opening a pipe could wait for ever.
        _require_size(status.st_size, limit)
        with path.open("rb") as file:
            return read_stream(file, limit)  # It may have grown since.
    except FileNotFoundError:
        raise FormatError("no such file") from None
    except OSError as error:
        if error.errno == errno.EINVAL:  # On Windows: a name that no file can have, such as *.xsb.
            raise FormatError("no such file") from None
        raise FormatError(f"cannot be read: {error.strerror or error}") from None
    except ValueError as error:  # A name with a NUL in it, besides our own refusals.
        raise FormatError(str(error)) from None


def read_stream(stream: BinaryIO, limit: int = MAX_BYTES) -> bytes:
    """Return all that is left in a stream, or raise `FormatError` if that is too much."""
    data = stream.read(limit + 1)
    _require_size(len(data), limit)
    return data


def decode(data: bytes, declared: str | None = None, given: str | None = None) -> str:
    """Return a file's text with plain line ends, whatever encoding it came in.

    An encoding that the player has `given` is the only one tried, and raises `FormatError` if it
    fails. Otherwise UTF-16 and UTF-8 can be recognised. Anything else is in the encoding that the
    file has `declared`, or else in Windows' superset of Latin-1.
    """
    if given:
        return plain_lines(_decode_strictly(data, given))
    if wide := _wide_encoding(data):
        return plain_lines(data.decode(wide, errors="replace"))
    data = data.removeprefix(codecs.BOM_UTF8)
    for encoding in ("utf-8", declared or "cp1252"):
        try:
            return plain_lines(data.decode(encoding))
        except (ValueError, LookupError):
            continue
    return plain_lines(data.decode("latin-1"))


def is_guesswork(data: bytes) -> bool:
    """Is this text in an encoding that `decode` cannot recognise?"""
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return not _wide_encoding(data)
    return False


def is_binary(text: str) -> bool:
    """Has this more control codes than a few strays in titles could explain?"""
    sample = text[:4096]
    return len(_NOT_TEXT.findall(sample)) > 10 + len(sample) / 25


def plain_lines(text: str) -> str:
    """Return text without a byte order mark, and with line feeds for its line ends."""
    text = text.lstrip("\ufeff")
    if "\r" not in text:
        return text
    # CR CR LF is what a second conversion to Windows line ends leaves.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def split_at_file(path: Path) -> tuple[Path, str]:
    """Return the file that a path leads into, as `all.zip/first.xsb` does, and the rest of it."""
    for parent in path.parents:
        if os.path.isfile(parent):  # noqa: PTH113 - this one never raises
            return parent, path.relative_to(parent).as_posix()
    return path, ""


def stamp_of(path: str) -> tuple[int, ...] | None:
    """Return what changes whenever a file is written, or None if there is no such file."""
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return None
    if not stat.S_ISREG(status.st_mode):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def write_atomic(path: str | Path, content: str | bytes) -> None:
    """Write bytes, or text as UTF-8, so that the file is either all new or just as it was.

    A link is followed and a file's permissions are kept. Raises `OSError`, naming `path`.
    """
    target = Path(os.path.realpath(path))
    draft = target.parent / f".rodents-{os.urandom(6).hex()}.tmp"
    try:
        mode = _mode_to_keep(target)
        with draft.open("xb") as file:
            if mode is not None:
                draft.chmod(mode)
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, clean(str(path))) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _require_size(size: int, limit: int) -> None:
    if size > limit:
        raise FormatError(f"too large: the limit is {limit // 2**20} MB for a file")


def _require_ordinary(status: os.stat_result) -> None:
    if stat.S_ISDIR(status.st_mode):
        raise FormatError("is a directory, not a level file")
    if not stat.S_ISREG(status.st_mode):
        raise FormatError("is a device or a pipe, not a level file")


def _mode_to_keep(target: Path) -> int | None:
    """Return the permissions of the file to be replaced, having checked that it may be."""
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return None
    # A rename would replace a device or a read-only file without asking.
    if not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, "Not an ordinary file")
    if not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    return stat.S_IMODE(mode)


def _decode_strictly(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FormatError(f"line {line} is not in the encoding {quote(encoding)}") from None
    except (LookupError, ValueError):
        known = "utf-8, cp1251, gbk or shift_jis"
        raise FormatError(f"unknown encoding {quote(encoding)}: try one such as {known}") from None


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero in every other byte.
    sample = data[:1024]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if abs(even - odd) > len(sample) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
