"""Rewrite a pack that a person wrote, changing only what the editor changed."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any, NamedTuple

import tomlkit
from tomlkit.exceptions import TOMLKitError

from rodents_tui.core import Level, Pack
from rodents_tui.formats.contents import Contents
from rodents_tui.formats.errors import FormatError
from rodents_tui.formats.files import plain_lines
from rodents_tui.formats.pack import (
    STRING_OR_COMMENT,
    comments_in,
    inherited_from,
    read_document,
    read_pack,
    read_pack_contents,
    tables_of,
    toml_text,
    write_level,
    write_pack,
    write_table,
)
from rodents_tui.formats.pack.table import faults_of, to_table
from rodents_tui.formats.text import clean

_HEADING = re.compile(r"""[ \t]*+\[\[[ \t]*+(?:level|"level"|'level')[ \t]*+\]\]""")


def update_pack(
    text: str,
    pack: Pack,
    origins: Sequence[int | None],
    other_solutions: Mapping[int, tuple[str, ...]] | None = None,
) -> str:
    """Return `pack` as text, keeping the comments and layout of the `text` it was read from.

    `origins[i]` is the index in `text` of the pack's level `i`, or None if that level is new.
    A level takes along the comments inside it and those that touch it, and its other solutions
    unless new ones are given. A bad key stays while its level still has `faults`, and becomes a
    comment once it has none. Raises `FormatError` rather than lose anything.
    """
    plain = plain_lines(text)
    old, document = read_pack_contents(plain), read_document(plain)
    origins = [index if index in range(len(old.pack.levels)) else None for index in origins]
    if other_solutions is None:
        other_solutions = {
            index: old.other_solutions.get(origin, ())
            for index, origin in enumerate(origins)
            if origin is not None
        }
    new = Contents(pack, other_solutions)
    updated = _updated(plain, document, old, new, origins)
    if updated is None:  # It cannot be edited as it is laid out, as with `level = [{…}, {…}]`.
        updated = _updated(_as_tables(plain, document), document, old, new, origins)
    if updated is None:
        raise FormatError("the pack cannot be rewritten without losing a part of it")
    return updated.replace("\n", "\r\n") if "\r\n" in text else updated


def _updated(
    text: str, document: dict[str, Any], old: Contents, new: Contents, origins: list[int | None]
) -> str | None:
    """Return the text edited table by table, or None if it does not then read as it should."""
    layout = _split(text)
    if len(layout.levels) != len(old.pack.levels):
        return None
    inherited = inherited_from(document)
    header, tables = tables_of(new, inherited.scenery)
    was_header = tables_of(Contents(replace(old.pack, levels=())), inherited.scenery)[0]
    was_header["format"] = document.get("format")
    try:
        levels = []
        for level, table, origin in zip(new.pack.levels, tables, origins, strict=True):
            if origin is None:
                levels.append(write_level(level, table))
                continue
            before = old.pack.levels[origin]
            was = to_table(before, inherited, old.other_solutions.get(origin, ()))
            if new.pack.author != inherited.author:
                was["author"] = object()  # Spelled out or not, it must be set or removed anew.
            is_mended = bool(before.faults) and not level.faults
            levels.append(_edited(layout.levels[origin], was, table, mend=is_mended))
        layout = layout._replace(header=_edited(layout.header, was_header, header))
        updated = _join(layout, levels, origins)
        is_right = _readable(read_pack(updated)) == _readable(read_pack(write_pack(new.pack)))
    except (FormatError, TOMLKitError):
        return None
    return updated if is_right else None


def _readable(pack: Pack) -> tuple[str, str, list[Level]]:
    return pack.title, pack.author, [replace(level, faults=()) for level in pack.levels]


def _edited(section: str, was: dict[str, Any], wanted: dict[str, Any], mend: bool = False) -> str:
    """Return one table's text with the keys changed that differ between `was` and `wanted`.

    A value that could not be read becomes a comment when another takes its place, and with `mend`
    in any case. It goes below the table, as do the comments of every value that goes.
    """
    if was == wanted and not mend:
        return section
    document = tomlkit.parse(section.strip("\n") + "\n")
    is_level = "level" in document
    table: Any = document["level"][0] if is_level else document
    changed = {key for key in was | wanted if was.get(key) != wanted.get(key)}
    unread = {}
    for key, value in table.unwrap().items():
        is_bad = is_level and (faults_of(key, value) or (key == "map" and "grid" in was))
        if is_bad and (mend or (key in changed and value != was.get(key))):
            unread[key] = value
        if key in unread or (key in changed and key not in wanted):
            del table[key]
    for key, value in wanted.items():
        if key in changed or key in unread:
            table[key] = tomlkit.value(toml_text(key, value))
    text = document.as_string().rstrip("\n")
    displaced = Counter(comments_in(section)) - Counter(comments_in(text))
    as_comments = (f"# {line}" for line in write_table(unread).splitlines())
    return "\n".join([text, *as_comments, *displaced.elements()])


class PackLayout(NamedTuple):
    """A pack's text, cut into its tables.

    A level's text includes the comments inside it and those that touch it, above or below.
    """

    header: str
    levels: list[str]
    apart: list[str]
    """The comments before each level that a blank line parts from it, and those after the last."""


def _split(text: str) -> PackLayout:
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


def _join(layout: PackLayout, levels: Sequence[str], origins: Sequence[int | None]) -> str:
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


def _as_tables(text: str, document: dict[str, Any]) -> str:
    """Return a pack laid out afresh, with every key it has, known or not, and every comment."""
    comments = "".join(f"# {clean(comment[1:]).strip()}\n" for comment in comments_in(text))
    header = {key: value for key, value in document.items() if key != "level"}
    levels = (f"[[level]]\n{write_table(table)}" for table in document.get("level", []))
    return "\n".join([comments + write_table(header), *levels])


def _blanked(match: re.Match[str]) -> str:
    return "#" if match[0].startswith("#") else "s" + "\ns" * match[0].count("\n")
