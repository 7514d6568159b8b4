"""Level packs: the game's own format, in TOML.

This module reads and writes whole packs. `table` has the keys of one level, and `update` rewrites
a pack without disturbing its comments.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from typing import Any

from rodents_tui.core import Level, Pack
from rodents_tui.formats.contents import Contents
from rodents_tui.formats.errors import FormatError, located
from rodents_tui.formats.files import plain_lines
from rodents_tui.formats.limits import MAX_DEPTH, Allowance, check_level_count
from rodents_tui.formats.pack.table import (
    DRAWINGS,
    FORMAT,
    OTHER_SOLUTIONS,
    Inherited,
    describe,
    faults_of,
    from_table,
    to_table,
    unknown,
    version_for,
)
from rodents_tui.formats.text import clean

PROSE = ("story", "ending")
_TEXTS = ("title", "author", "scenery", *PROSE)
_KEYS = ("format", *_TEXTS, "level")

_SIGN = re.compile(
    r"""^[ \t]*+(?:\[\[[ \t]*+["']?levels?["']?[ \t]*+\]\]|format[ \t]*+=[ \t]*+["']?\d"""
    r"""|level[ \t]*+=[ \t]*+\[|(?:map|grid)[ \t]*+=[ \t]*+["'])""",
    re.MULTILINE,
)
STRING_OR_COMMENT = re.compile(
    r"""'''(?:[^']++|'(?!''))*+'{0,5}|\"\"\"(?:[^"\\]++|\\.|"(?!""))*+"{0,5}"""
    r"""|'[^'\n]*+'?|"(?:[^"\\\n]++|\\.)*+"?|#[^\n]*+""",
    re.DOTALL,
)
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]++")
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MAX_DEPTH}}}")
_TOO_DEEP = f"keys, lists or tables nest too deep: the limit is {MAX_DEPTH}"


def looks_like_pack(text: str) -> bool:
    """Does the text have a line that only a pack would?"""
    return _SIGN.search(text) is not None


def read_pack(text: str, name: str = "") -> Pack:
    """Return the pack in `text`, or raise a `FormatError` that begins with `name`.

    A level with a bad key or value keeps its place, and lists the trouble in its `errors()`.
    """
    with located(clean(name)):
        return pack_from(read_document(text))


def read_pack_contents(text: str) -> Contents:
    """Return all that is in a pack, or raise `FormatError`."""
    document = read_document(text)
    pack = pack_from(document)
    others = {
        index: tuple(table[OTHER_SOLUTIONS])
        for index, table in enumerate(document.get("level", []))
        if OTHER_SOLUTIONS in table and not faults_of(OTHER_SOLUTIONS, table[OTHER_SOLUTIONS])
    }
    passed_over = [key for key in PROSE if document.get(key)]
    if next(comments_in(text), None):
        passed_over.append("comments")
    return Contents(pack, others, tuple(passed_over), text)


def comments_in(text: str) -> Iterator[str]:
    """Yield the comments in some TOML, each with its `#`."""
    return (match[0] for match in STRING_OR_COMMENT.finditer(text) if match[0].startswith("#"))


def read_document(text: str) -> dict[str, Any]:
    """Return a pack's top-level table, with its version and its keys checked."""
    document = _parse(plain_lines(text))
    version = document.get("format", FORMAT)
    if type(version) is not int or not 0 < version < 2**63:
        raise FormatError(f"format must be a whole number from 1, not {describe(version)}")
    if version > FORMAT:
        raise FormatError(
            f"format {version} is newer than this version of the game, which reads up to {FORMAT}"
        )
    for key, value in document.items():
        if key in DRAWINGS:
            raise FormatError(f"a {key} needs a [[level]] line above it")
        if key not in _KEYS:
            raise FormatError(f"at the top of the pack: {unknown('key', key, _KEYS)}")
        if key in _TEXTS and not isinstance(value, str):
            raise FormatError(f"the pack's {key} must be text in quotes, not {describe(value)}")
    return document


def pack_from(document: dict[str, Any]) -> Pack:
    """Return the pack in a table from `read_document`."""
    tables = document.get("level", [])
    if not (isinstance(tables, list) and all(isinstance(table, dict) for table in tables)):
        raise FormatError("each level must begin with a [[level]] line, in double brackets")
    check_level_count(len(tables))
    inherited = inherited_from(document)
    allowance = Allowance()
    levels = tuple(
        from_table(table, inherited, allowance, f"level {number}")
        for number, table in enumerate(tables, 1)
    )
    return Pack(levels, clean(document.get("title", "")), inherited.author)


def inherited_from(header: Mapping[str, Any]) -> Inherited:
    """Return what the keys at the top of a pack give to each of its levels."""
    return Inherited(*(clean(header.get(key, "")) for key in Inherited._fields))


def write_pack(pack: Pack) -> str:
    """Return a pack as text. Its levels need not be valid yet."""
    return write_contents(Contents(pack))


def write_contents(contents: Contents) -> str:
    """Return a pack as text, with its levels' other solutions."""
    pack = contents.pack
    sceneries = {level.scenery for level in pack.levels}
    is_shared = len(sceneries) == 1 and len(pack.levels) > 1
    shared = sceneries.pop() if is_shared else ""
    header, tables = tables_of(contents, shared)
    return "\n".join([write_table(header), *map(write_level, pack.levels, tables)])


def tables_of(contents: Contents, scenery: str) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """Return the keys above a pack's first level, `scenery` among them, and each level's keys."""
    pack = contents.pack
    texts = {"title": pack.title, "author": pack.author, "scenery": scenery}
    header = {key: text for key, text in texts.items() if text}
    tables = [
        to_table(level, Inherited(pack.author, scenery), contents.other_solutions.get(index, ()))
        for index, level in enumerate(pack.levels)
    ]
    return {"format": max(map(version_for, [header, *tables]))} | header, tables


def write_level(level: Level, table: Mapping[str, Any]) -> str:
    """Return a level's table as text. What could not be read of the level is named in comments."""
    unread = "".join(f"# Not read: {clean(fault)}\n" for fault in level.faults)
    return f"[[level]]\n{unread}{write_table(table)}"


def write_table(table: Mapping[str, Any]) -> str:
    return "".join(f"{_pair(key, value)}\n" for key, value in table.items())


def toml_text(key: str, value: Any) -> str:
    """Return a key's value as TOML. A map or grid is drawn row by row, if its characters allow."""
    import tomlkit  # Start-up only reads, and tomllib does that.

    if isinstance(value, dict):
        return "{" + ", ".join(_pair(*pair) for pair in value.items()) + "}"
    if isinstance(value, list) and key == "more_hints":
        return "[\n" + "".join(f"    {toml_text('', each)},\n" for each in value) + "]"
    if isinstance(value, list):
        return "[" + ", ".join(toml_text("", each) for each in value) + "]"
    is_drawing = key in DRAWINGS and isinstance(value, str) and value.endswith("\n")
    if is_drawing and "'''" not in value and value.replace("\n", "").isprintable():
        return f"'''\n{value}'''"
    # tomlkit writes an escape character as \e, which is TOML 1.1 and more than tomllib reads.
    written = tomlkit.item(value).as_string()
    return re.sub(r"\\.", lambda pair: r"\u001b" if pair[0] == r"\e" else pair[0], written)


def _pair(key: str, value: Any) -> str:
    return f"{key if _BARE_KEY.fullmatch(key) else toml_text('', key)} = {toml_text(key, value)}"


def _parse(text: str) -> dict[str, Any]:
    # tomllib has no limits of its own, and a key of n dotted parts costs it n² in memory.
    outline = STRING_OR_COMMENT.sub("s", text)
    check_level_count(outline.count("[[level]]"))
    if _DEEP_KEY.search(outline):
        raise FormatError(_TOO_DEEP)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise FormatError(_TOO_DEEP) from None
    except tomllib.TOMLDecodeError as error:
        raise FormatError(f"not valid TOML: {clean(str(error))[-200:]}") from None
    except ValueError:
        raise FormatError("not valid TOML: a number has thousands of digits") from None
