"""Read a file within the limits, and write one without ever leaving half of it."""

import errno
import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from rodents_tui.formats.errors import FormatError
from rodents_tui.formats.limits import MAX_BYTES, SIZE_LIMIT
from rodents_tui.formats.text import clean

_TOO_LARGE = f"too large: the limit is {SIZE_LIMIT} for a file"


def read_bytes(path: Path) -> bytes:
    """Return the content of an ordinary file of legal size, or raise `FormatError`."""
    try:
        status = path.stat()
        _require_ordinary(status)  # Opening a pipe could wait for ever.
        if status.st_size > MAX_BYTES:
            raise FormatError(_TOO_LARGE)
        with path.open("rb") as file:
            return read_stream(file)  # It may have grown since.
    except FileNotFoundError:
        raise FormatError("no such file") from None
    except OSError as error:
        raise FormatError(f"cannot be read: {error.strerror or error}") from None
    except ValueError as error:  # A name with a NUL in it, besides our own refusals.
        raise FormatError(str(error)) from None


def read_stream(stream: BinaryIO) -> bytes:
    """Return all that is left in a stream, or raise `FormatError` if that is too much."""
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise FormatError(_TOO_LARGE)
    return data


def split_at_file(path: Path) -> tuple[Path, str]:
    """Return the file that a path leads into, as `all.zip/first.xsb` does, and the rest of it."""
    for parent in path.parents:
        if os.path.isfile(parent):  # noqa: PTH113 - this one never raises
            return parent, path.relative_to(parent).as_posix()
    return path, ""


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
