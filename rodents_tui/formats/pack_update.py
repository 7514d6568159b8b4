"""Rewrite a pack that a person wrote, changing only what the editor changed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from rodents_tui.core import Level, Pack
from rodents_tui.formats import pack_layout
from rodents_tui.formats.contents import Contents
from rodents_tui.formats.errors import FormatError
from rodents_tui.formats.level_table import faults_of, to_table
from rodents_tui.formats.pack import (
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
from rodents_tui.formats.text import plain_lines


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
        updated = _updated(pack_layout.as_tables(plain, document), document, old, new, origins)
    if updated is None:
        raise FormatError("the pack cannot be rewritten without losing a part of it")
    return updated.replace("\n", "\r\n") if "\r\n" in text else updated


def _updated(
    text: str, document: dict[str, Any], old: Contents, new: Contents, origins: list[int | None]
) -> str | None:
    """Return the text edited table by table, or None if it does not then read as it should."""
    layout = pack_layout.split(text)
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
        updated = pack_layout.join(layout, levels, origins)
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
