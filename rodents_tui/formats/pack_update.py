"""Rewrite a pack that a person wrote, changing only what the editor changed."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from rodents_tui.core import Level, Pack
from rodents_tui.formats.errors import FormatError
from rodents_tui.formats.level_table import is_well_formed, to_table
from rodents_tui.formats.pack import (
    STRING_OR_COMMENT,
    header_table,
    read_pack,
    toml_text,
    write_level,
    write_pack,
)
from rodents_tui.formats.text import clean, plain_lines

_HEADING = re.compile(r"""[ \t]*+\[\[[ \t]*+(?:level|"level"|'level')[ \t]*+\]\]""")


def update_pack(text: str, pack: Pack, origins: Sequence[int | None]) -> str:
    """Return `pack` as text, keeping the comments and layout of the `text` it was read from.

    `origins[i]` is the index in `text` of the pack's level `i`, or None if that level is new.
    A level takes along the comments inside it and directly above it. A bad key stays while
    its level still has `faults`, and becomes a comment once it has none.
    """
    plain = plain_lines(text)
    try:
        updated = _updated(plain, pack, origins)
    except (FormatError, TOMLKitError):
        # The old text is laid out in a way that cannot be edited. Its comments are still kept.
        found = (match[0] for match in STRING_OR_COMMENT.finditer(plain))
        updated = "".join(f"# {clean(each[1:]).strip()}\n" for each in found if each[0] == "#")
        updated += write_pack(pack)
    return updated.replace("\n", "\r\n") if "\r\n" in text else updated


def _updated(text: str, pack: Pack, origins: Sequence[int | None]) -> str:
    old = read_pack(text)
    header, *sections = _sections(text)
    if len(sections) != len(old.levels):
        raise FormatError("the levels are not [[level]] tables")
    parts = [_edited(header, header_table(old), header_table(pack))]
    for level, origin in zip(pack.levels, origins, strict=True):
        if origin is None or not 0 <= origin < len(sections):
            parts.append(write_level(level, pack.author))
        else:
            parts.append(_edited_level(sections[origin], old.levels[origin], level, old, pack))
    updated = "\n".join(part.strip("\n") + "\n" for part in parts if part.strip())
    if _content(read_pack(updated)) != _content(read_pack(write_pack(pack))):
        raise FormatError("the edit did not take")
    return updated


def _content(pack: Pack) -> Pack:
    return replace(pack, levels=tuple(replace(level, faults=()) for level in pack.levels))


def _sections(text: str) -> list[str]:
    """Return the text above the first level, and then the text of each level."""
    lines = text.split("\n")
    # The same lines with every string blanked out, since a row of a map can look like a comment.
    outline = STRING_OR_COMMENT.sub(_blanked, text).split("\n")
    starts = []
    for index, line in enumerate(outline):
        if line.lstrip().startswith("[[") and _HEADING.match(lines[index]):
            start = index
            while start > 0 and outline[start - 1].strip() == "#":
                start -= 1
            starts.append(start or index)  # Comments that open the file are about the pack.
    return ["\n".join(lines[a:b]) + "\n" for a, b in pairwise([0, *starts, len(lines)])]


def _blanked(match: re.Match[str]) -> str:
    return "#" if match[0].startswith("#") else "s" + "\ns" * match[0].count("\n")


def _edited_level(section: str, before: Level, level: Level, old: Pack, pack: Pack) -> str:
    was, wanted = to_table(before, old.author), to_table(level, pack.author)
    if level.author != pack.author and pack.author != old.author:
        was.pop("author", None)
    elif before.author == old.author != pack.author:
        was["author"] = old.author  # It may have been spelled out, and would then stay behind.
    return _edited(section, was, wanted, mend=bool(before.faults) and not level.faults)


def _edited(section: str, was: dict[str, Any], wanted: dict[str, Any], mend: bool = False) -> str:
    """Return one table's text with the keys changed that differ between `was` and `wanted`."""
    if was == wanted and not mend:
        return section
    document = tomlkit.parse(section.rstrip("\n") + "\n")
    table: Any = document["level"][0] if "map" in wanted else document
    remarks = []
    for key in list(table):
        item = table.item(key)
        if mend and not is_well_formed(key, item.unwrap()):
            remarks += [f"# {line}" for line in tomlkit.dumps({key: item}).splitlines()]
            del table[key]
        elif key in was and key not in wanted:
            remarks += filter(None, [item.trivia.comment])
            del table[key]
    for key, value in wanted.items():
        if was.get(key) != value or (mend and key not in table):
            table[key] = tomlkit.value(toml_text(key, value))
    return document.as_string() + "".join(f"{remark}\n" for remark in remarks)
