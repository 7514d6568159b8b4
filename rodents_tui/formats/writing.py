"""Write levels in the format that a file's ending names, and say what that leaves out.

No writer is trusted to know what it loses. What it wrote is read back and compared with what it
was given: a level that would play differently is refused, and whatever else is missing is listed.
"""

from collections.abc import Callable, Iterator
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
from rodents_tui.formats.pack import write_contents
from rodents_tui.formats.pack.table import SOLUTIONS, to_table
from rodents_tui.formats.pack.update import update_pack
from rodents_tui.formats.sokoban.board import from_map
from rodents_tui.formats.sokoban.slc import write_slc
from rodents_tui.formats.sokoban.xsb import write_xsb

# These decide how a level plays in every format, so a writer refuses what it cannot hold of them.
_CHECKED_BY_WRITERS = ("map", "grid", "nature", "pellets", "push_limit")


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
    ".json": Writer(lambda contents: write_keke(contents.pack), to_ascii),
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
    passed_over = () if kept_in_place else contents.passed_over
    return Conversion(text, list(dict.fromkeys([*_missing(contents, copy), *passed_over])))


def _missing(original: Contents, copy: Contents) -> Iterator[str]:
    """Yield the name of each thing that the original has and its copy has not."""
    pairs = list(zip(original.pack.levels, copy.pack.levels, strict=True))
    for key in ("title", "author"):
        wanted = getattr(original.pack, key).strip()
        # A pack's author, or the title of a lab map, may stand with every level instead.
        is_in_levels = all(getattr(level, key) == wanted for level, _ in pairs)
        if wanted and wanted != getattr(copy.pack, key).strip() and not is_in_levels:
            yield f"the collection's {key}"
    for index, (level, copied) in enumerate(pairs):
        has = to_table(copied)
        for key, value in to_table(level).items():
            if key in SOLUTIONS:  # A format may spell the moves its own way.
                is_kept = key in has or (key == "solution" and bool(copy.solutions_of(index)))
            else:
                is_kept = key in _CHECKED_BY_WRITERS or _is_same(value, has.get(key))
            if not is_kept:
                yield key
        others = set(original.other_solutions.get(index, ())) - {level.solution}
        if others and len(copy.solutions_of(index)) < len(others) + bool(level.solution):
            yield "other solutions and saved games"


def _is_same(value: object, copied: object) -> bool:
    if isinstance(value, str):
        return value.strip() == str(copied or "").strip()
    return value == copied
