"""A pack's text in pieces: each table with its own comments, and the comments that stand apart."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any, NamedTuple

from rodents_tui.formats.pack import STRING_OR_COMMENT, comments_in, write_table
from rodents_tui.formats.text import clean

_HEADING = re.compile(r"""[ \t]*+\[\[[ \t]*+(?:level|"level"|'level')[ \t]*+\]\]""")


class PackLayout(NamedTuple):
    """A level's text has the comments inside it and those that touch it, above or below."""

    header: str
    levels: list[str]
    apart: list[str]
    """The comments before each level that a blank line parts from it, and those after the last."""


def split(text: str) -> PackLayout:
    """Return the pieces of a pack whose levels are `[[level]]` tables."""
    lines = text.split("\n")
    # The same lines with every string blanked out, since a row of a map can look like a comment.
    outline = [line.strip() for line in STRING_OR_COMMENT.sub(_blanked, text).split("\n")]
    starts = []
    for index, line in enumerate(outline):
        if line.startswith("[[") and _HEADING.match(lines[index]):
            start = index
            while start > 0 and outline[start - 1] == "#":
                start -= 1
            starts.append(start or index)  # Comments that open the file are about the pack.
    tables, apart = [], []
    for start, stop in pairwise([0, *starts, len(lines)]):
        keys = [index for index in range(start, stop) if outline[index] not in ("", "#")]
        end = keys[-1] if keys else start
        while end < stop and outline[end]:
            end += 1
        tables.append("\n".join(lines[start:end]) + "\n")
        apart.append("\n".join(lines[end:stop]))
    return PackLayout(tables[0], tables[1:], apart)


def join(layout: PackLayout, levels: Sequence[str], origins: Sequence[int | None]) -> str:
    """Return a pack with other levels, where `origins` says which of the layout's each was.

    A comment that stands apart stays where it is: above the next level that has not moved, or
    between its two neighbours if those have only changed places.
    """
    matcher = SequenceMatcher(None, origins, range(len(layout.levels)), autojunk=False)
    unmoved = {
        old + n: new + n for new, old, size in matcher.get_matching_blocks() for n in range(size)
    }
    swapped = {a: at for at, (a, b) in enumerate(pairwise(origins), 1) if a and b == a - 1}
    above: list[list[str]] = [[] for _ in range(len(levels) + 1)]
    place = len(levels)
    for old in reversed(range(len(layout.apart))):
        place = unmoved.get(old, place)
        above[swapped.get(old, place)].insert(0, layout.apart[old])
    parts = [layout.header]
    for comments, level in zip(above, [*levels, ""], strict=True):
        parts += [*comments, level]
    return "\n".join(part.strip("\n") + "\n" for part in parts if part.strip())


def as_tables(text: str, document: dict[str, Any]) -> str:
    """Return a pack laid out afresh, with every key it has, known or not, and every comment."""
    comments = "".join(f"# {clean(comment[1:]).strip()}\n" for comment in comments_in(text))
    header = {key: value for key, value in document.items() if key != "level"}
    levels = (f"[[level]]\n{write_table(table)}" for table in document.get("level", []))
    return "\n".join([comments + write_table(header), *levels])


def _blanked(match: re.Match[str]) -> str:
    return "#" if match[0].startswith("#") else "s" + "\ns" * match[0].count("\n")
