"""Level packs: the game's own format, in TOML."""

import re
import tomllib
from typing import Any

from rodents_tui.core import Level, Pack
from rodents_tui.formats.errors import FormatError, located
from rodents_tui.formats.level_table import describe, from_table, to_table, unknown
from rodents_tui.formats.limits import MAX_DEPTH, Allowance, check_level_count
from rodents_tui.formats.text import clean, plain_lines

FORMAT = 1
_TEXTS = ("title", "author", "story", "ending")
_KEYS = ("format", *_TEXTS, "level")

_SIGN = re.compile(
    r"""^[ \t]*+(?:\[\[[ \t]*+["']?levels?["']?[ \t]*+\]\]|format[ \t]*+=[ \t]*+["']?\d"""
    r"""|level[ \t]*+=[ \t]*+\[|map[ \t]*+=[ \t]*+["'])""",
    re.MULTILINE,
)
STRING_OR_COMMENT = re.compile(
    r"""'''(?:[^']++|'(?!''))*+'{0,5}|\"\"\"(?:[^"\\]++|\\.|"(?!""))*+"{0,5}"""
    r"""|'[^'\n]*+'?|"(?:[^"\\\n]++|\\.)*+"?|#[^\n]*+""",
    re.DOTALL,
)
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


def read_document(text: str) -> dict[str, Any]:
    """Return a pack's top-level table, with its version and its keys checked."""
    document = _parse(plain_lines(text))
    version = document.get("format", FORMAT)
    if type(version) is not int or not 0 < version < 2**63:
        raise FormatError(f"format must be a whole number from 1, not {describe(version)}")
    if version > FORMAT:
        raise FormatError(
            f"format {version} is newer than this version of the game, which reads format {FORMAT}"
        )
    for key, value in document.items():
        if key == "map":
            raise FormatError("a map needs a [[level]] line above it")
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
    author = clean(document.get("author", ""))
    allowance = Allowance()
    levels = tuple(
        from_table(table, author, allowance, f"level {number}")
        for number, table in enumerate(tables, 1)
    )
    return Pack(levels, clean(document.get("title", "")), author)


def write_pack(pack: Pack) -> str:
    """Return a pack as text. Its levels need not be valid yet."""
    levels = (write_level(level, pack.author) for level in pack.levels)
    return "\n".join([_write_table(header_table(pack)), *levels])


def write_level(level: Level, author: str) -> str:
    """Return one level's table, for a pack by `author`."""
    return "[[level]]\n" + _write_table(to_table(level, author))


def header_table(pack: Pack) -> dict[str, Any]:
    """Return the keys that stand above a pack's first level."""
    table = {"format": FORMAT, "title": pack.title, "author": pack.author}
    return {key: value for key, value in table.items() if value}


def toml_text(key: str, value: Any) -> str:
    """Return a value as TOML. A map is drawn row by row, if its characters allow."""
    import tomlkit

    if key == "map" and "'''" not in value and value.replace("\n", "").isprintable():
        return f"'''\n{value}'''"
    # tomlkit writes an escape character as \e, which is TOML 1.1 and more than tomllib reads.
    written = tomlkit.item(value).as_string()
    return re.sub(r"\\.", lambda pair: r"\u001b" if pair[0] == r"\e" else pair[0], written)


def _write_table(table: dict[str, Any]) -> str:
    return "".join(f"{key} = {toml_text(key, value)}\n" for key, value in table.items())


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
