"""Sokoban collections in XML: `SokobanLevels` > `LevelCollection` > `Level` > `L`."""

import re
import sys
from html.entities import name2codepoint
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, XMLParser

from rodents_tui.core import Level, Pack
from rodents_tui.formats.contents import Contents
from rodents_tui.formats.errors import FormatError, located
from rodents_tui.formats.limits import MAX_DEPTH, Allowance, check_level_count
from rodents_tui.formats.sokoban.board import Drawing, from_map, to_map, unfold
from rodents_tui.formats.text import clean, quote

# XML allows neither control characters nor a bare ampersand, yet titles have both.
_ILLEGAL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_AMPERSAND = re.compile(r"&(?:(#x[0-9a-fA-F]{1,6}|#[0-9]{1,7}|[A-Za-z0-9]{1,32});)?")
_DECLARATION = re.compile(r"\A(\s*+)<\?xml[^>\n]*+>")
# The sizes can be worked out again, and where the schema is says nothing about the levels.
_READ_ATTRIBUTES = ("id", "copyright", "width", "height", "schemalocation")
_MOST_NAMED = 10


class _Collector:
    """Keeps what matters as the parser meets it, so that no tree is ever built."""

    def __init__(self) -> None:
        self.title = ""
        self.author = ""
        self.boards: list[tuple[Drawing, str, str]] = []
        self.passed_over: dict[str, None] = {}
        self._allowance = Allowance()
        self._open: list[tuple[str, dict[str, str]]] = []
        self._text: list[str] = []
        self._rows: list[str] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self._open) == MAX_DEPTH:
            raise FormatError(f"XML elements nest too deep: the limit is {MAX_DEPTH}")
        name = tag.rpartition("}")[2].lower()
        values = {key.lower(): clean(value).strip() for key, value in attributes.items()}
        self._open.append((name, values))
        self._text = []
        for key, value in values.items():
            if value and not key.endswith(_READ_ATTRIBUTES):
                self._pass_over(key)
        if name == "levelcollection":
            self.author = self.author or values.get("copyright", "")
        elif name == "level":
            self._rows = []

    def data(self, text: str) -> None:
        self._text.append(text)

    def end(self, tag: str) -> None:
        name, values = self._open.pop()
        if name == "l":
            self._rows.append("".join(self._text).strip("\n").replace("\xa0", " "))
        elif name == "title" and len(self._open) == 1:
            self.title = clean("".join(self._text)).strip()
        elif name == "level":
            check_level_count(len(self.boards) + 1)
            drawing = unfold(self._rows, self._allowance, f"level {len(self.boards) + 1}")
            inherited = self._open[-1][1].get("copyright", "") if self._open else ""
            self.boards.append(
                (drawing, values.get("id", ""), values.get("copyright") or inherited)
            )
            self._rows = []
        elif "".join(self._text).strip():
            self._pass_over(name)
        self._text = []

    def comment(self, text: str) -> None:
        self.passed_over["comments"] = None

    def close(self) -> None:
        """Do nothing: the parser asks for this method."""

    def _pass_over(self, name: str) -> None:
        if len(self.passed_over) < _MOST_NAMED:
            self.passed_over[name if len(name) < 40 else quote(name)] = None


def read_slc(text: str) -> Contents:
    """Return the levels in an XML collection, which may be none. A broken one keeps its place."""
    collector = _Collector()
    parser = XMLParser(target=collector)
    parser.parser.specified_attributes = True  # A DTD's defaults are an expansion too.
    try:
        parser.feed(_mended(text))
        parser.close()
    except DefusedXmlException:
        raise FormatError("XML entity definitions are refused") from None
    except ParseError as error:
        raise FormatError(f"not valid XML: {clean(str(error))[-200:]}") from None
    levels = []
    for drawing, title, author in collector.boards:
        rows, faults = to_map(drawing)
        levels.append(Level(rows, title, author, push_limit=1, faults=faults))
    pack = Pack(tuple(levels), collector.title, collector.author)
    return Contents(pack, passed_over=tuple(collector.passed_over))


def write_slc(pack: Pack) -> str:
    """Return a pack as XML, or raise `FormatError` if a level does not fit. It has no solutions."""
    root = Element("SokobanLevels")
    SubElement(root, "Title").text = clean(pack.title)
    SubElement(root, "Description")  # The format's schema requires one.
    collection = SubElement(root, "LevelCollection", Copyright=clean(pack.author))
    for number, level in enumerate(pack.levels, 1):
        with located(f"level {number}"):
            rows = from_map(level)
        width, height = max(map(len, rows), default=0), len(rows)
        element = SubElement(
            collection, "Level", Id=clean(level.title), Width=str(width), Height=str(height)
        )
        if level.author != pack.author:
            element.set("Copyright", clean(level.author))
        for row in rows:
            SubElement(element, "L").text = row
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _mended(text: str) -> str:
    # The declaration has done its work by now, and is an error anywhere but at the very start.
    text = _DECLARATION.sub(r"\1", _ILLEGAL.sub("", text))
    return _AMPERSAND.sub(_reference, text)


def _reference(match: re.Match[str]) -> str:
    """Return a reference that needs no DTD: HTML's names work, and anything else is text."""
    name = match[1] or ""
    if name.startswith("#"):
        code = int(name[2:], 16) if name[1] == "x" else int(name[1:])
        return "" if code > sys.maxunicode or _ILLEGAL.match(chr(code)) else match[0]
    if name in name2codepoint:
        return f"&#{name2codepoint[name]};"
    return match[0] if name == "apos" else f"&amp;{match[0][1:]}"
