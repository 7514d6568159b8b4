"""Write levels in the format that a file's ending names, and say what that leaves out.

No writer is trusted to know what it loses. What it wrote is read back and compared with what it
was given: a level that would play differently is refused, and whatever else is missing is listed.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NamedTuple

from rodents_tui.core import Level
from rodents_tui.formats.contents import Contents
from rodents_tui.formats.errors import FormatError, located
from rodents_tui.formats.keke import to_ascii, write_keke
from rodents_tui.formats.lab import to_tokens, write_lab
from rodents_tui.formats.limits import MAX_BYTES, SIZE_LIMIT
from rodents_tui.formats.loading import read_any
from rodents_tui.formats.losses import lost_by_converting
from rodents_tui.formats.pack import write_contents
from rodents_tui.formats.pack.update import update_pack
from rodents_tui.formats.sokoban.board import from_map
from rodents_tui.formats.sokoban.slc import write_slc
from rodents_tui.formats.sokoban.xsb import write_xsb


class Conversion(NamedTuple):
    """Levels as written in some format, and what that lost."""

    text: str
    left_out: list[str]
    """What the text lacks: keys such as "hint", and kinds of text such as "notes"."""


@dataclass(frozen=True)
class Writer:
    """One format that levels can be converted to."""

    write: Callable[[Contents], str]
    draw: Callable[[Level], object]
    """Returns a level's pieces as the format has them, or raises `FormatError` if it cannot."""
    keeps: tuple[str, ...] = ()
    """The things that it writes although a `Pack` has no place for them."""


def _write_pack(contents: Contents) -> str:
    """Return a pack. One that was read as a pack is rewritten in place, comments and all."""
    if not contents.text:
        return write_contents(contents)
    origins = range(contents.first, contents.first + len(contents.pack.levels))
    return update_pack(contents.text, contents.pack, origins, contents.other_solutions)


_PACK = Writer(_write_pack, lambda level: level.grid or level.rows)
_XSB = Writer(lambda contents: write_xsb(contents.pack, contents.other_solutions), from_map)
WRITERS = {
    ".toml": _PACK,
    ".xsb": _XSB,
    ".sok": _XSB,
    ".txt": _XSB,
    ".slc": Writer(lambda contents: write_slc(contents.pack), from_map),
    ".csv": Writer(lambda contents: write_lab(contents.pack), to_tokens),
    ".json": Writer(lambda contents: write_keke(contents.pack, contents.ids), to_ascii, ("id",)),
}


def convert(contents: Contents, ending: str, *, all_solutions: bool = True) -> Conversion:
    """Return levels in the format of an ending in `WRITERS`, or raise `FormatError`.

    Without `all_solutions` a pack that is made from another format gets only the best solution
    of each level, since the others would need version 2 of the format.
    """
    writer, levels = WRITERS[ending], contents.pack.levels
    drawings = []
    for number, level in enumerate(levels, contents.first + 1):
        with located(f"level {number}"):
            if level.faults:  # What the reader could not understand is not in the level.
                raise FormatError(f"{level.faults[0]}: mend that first")
            drawings.append(writer.draw(level))
    kept_in_place = writer is _PACK and contents.text
    is_plain = writer is _PACK and not (all_solutions or kept_in_place)
    text = writer.write(replace(contents, other_solutions={}) if is_plain else contents)
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise FormatError(f"the result would pass the limit of {SIZE_LIMIT}")
    with located(f"as {ending}, it could not be read back"):
        copy = read_any(text.encode(errors="replace"), ending)
    for number, (drawing, level) in enumerate(
        zip_longest(drawings, copy.pack.levels), contents.first + 1
    ):
        if level is None or level.faults or writer.draw(level) != drawing:
            raise FormatError(
                f"level {number}: as {ending}, it would be read back as another level"
            )
    left_out = lost_by_converting(contents, copy)
    if not kept_in_place:
        left_out += [name for name in contents.passed_over if name not in writer.keeps]
    return Conversion(text, list(dict.fromkeys(left_out)))
