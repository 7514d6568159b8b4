"""Make sense of the lines between two boards: names, `Key: value` notes and move strings."""

import re
from dataclasses import dataclass, field

from rodents_tui.formats.text import clean

_RULE = re.compile(r"[\W_]*+")
_DRAWING = re.compile(r"[-_ #.$*@+]*+")
_KEYED = re.compile(r"([^\W\d_](?:[^\W\d]|[- /]){0,24}):(.*)")
_MOVES = re.compile(r"[0-9()* ]*+[udlrUDLR][udlrUDLR0-9()* ]*+")
_MOVES_END = re.compile(r"[)* ]++")
_MOVES_LABEL = re.compile(r"solution|sav(?:e|ed) ?game|snapshot|^moves\b|^lurd\b", re.IGNORECASE)
_NAME_LIKE = re.compile(r"[DLR][udlr]{2,4}|[UDLR] ?[0-9]++")  # "Dull", "L3"
_NEAR = 20  # paragraphs; one that is further than this from both boards names neither
_KEYS = {
    "title": "title",
    "name": "title",
    "level title": "title",
    "author": "author",
    "authors": "author",
    "copyright": "copyright",
    "collection": "collection",
    "set": "collection",
}
_REMARKS = re.compile(
    r"comment|note|descr|date|time|mail|url|http|web|page|publish|difficult|solve|solution|record"
    r"|moves|pushes|licen|source|version|updat|creat|\bid\b|order|view|optimal"
)


@dataclass(slots=True)
class Paragraph:
    """Lines with no blank line or rule among them."""

    follows_board: bool = False
    precedes_board: bool = False
    lines: list[str] = field(default_factory=list)
    """Those that are neither notes nor moves, without their comment marks."""
    notes: dict[str, str] = field(default_factory=dict)
    """The title, author, copyright and collection, where given."""


@dataclass(slots=True)
class Gap:
    """All that stands between two boards, or before the first, or after the last."""

    paragraphs: list[Paragraph]
    solutions: list[str]
    """Every move string, in order. Some may be wrong, or only saved games."""


def read_gap(raw_lines: list[str], *, after_board: bool, before_board: bool) -> Gap:
    """Sort the lines of a gap into paragraphs and move strings."""
    lines = [_bare(line) for line in raw_lines if not line.lstrip().startswith("::")]
    solutions = _take_moves(lines) if after_board else []
    paragraphs = []
    start = 0
    for stop in [index for index, line in enumerate(lines) if not line] + [len(lines)]:
        if start < stop:
            paragraph = _paragraph(lines[start:stop])
            paragraph.follows_board = after_board and start == 0
            paragraph.precedes_board = before_board and stop == len(lines)
            if paragraph.lines or paragraph.notes:
                paragraphs.append(paragraph)
            if len(paragraphs) > 2 * _NEAR:
                del paragraphs[_NEAR]
        start = stop + 1
    return Gap(paragraphs, solutions)


def _bare(line: str) -> str:
    """Return a line's words, or nothing if it is a rule or part of a drawing."""
    line = clean(line).strip().lstrip("; ")
    if _RULE.fullmatch(line) and (len(line) > 3 or _DRAWING.fullmatch(line) or line[0] in "=:~"):
        return ""
    if line.startswith(("# ", "% ", "##", "//", "--", "==", "**")):
        return line.strip("#%/-=* ")
    return line


def _take_moves(lines: list[str]) -> list[str]:
    """Return the move strings, joined where they are wrapped, and blank them and their labels."""
    found: list[list[str]] = []
    is_open = False
    label = None
    for index, line in enumerate(lines):
        is_moves = _MOVES.fullmatch(line) or (is_open and _MOVES_END.fullmatch(line))
        is_label = not is_moves and _MOVES_LABEL.search(line) and not _is_credit(line)
        moves = line.rpartition(":")[2].strip()
        if is_moves or (is_label and _MOVES.fullmatch(moves)):
            if is_label or not is_open:
                found.append([])
            found[-1].append(moves.replace(" ", "").replace("*", ""))
            if label is not None:
                lines[label] = ""
            if is_label or is_open or label is not None or not _NAME_LIKE.fullmatch(line):
                lines[index] = ""
            is_open, label = True, None
        else:
            is_open = False
            if line:
                label = index if is_label else None
    # Lines that were not wrapped at one width may as well be one solution each.
    ragged = [parts for parts in found if len(parts) == 2 or len(set(map(len, parts[:-1]))) > 1]
    return ["".join(parts) for parts in found] + [part for parts in ragged for part in parts[1:]]


def _is_credit(line: str) -> bool:
    return line.partition(":")[0].strip().lower() in _KEYS


def _paragraph(lines: list[str]) -> Paragraph:
    paragraph = Paragraph()
    in_comment = False
    for line in lines:
        keyed = _KEYED.match(line)
        if not keyed:
            if not in_comment:
                paragraph.lines.append(line)
            continue
        key, value = keyed[1].strip().lower(), keyed[2].strip()
        in_comment = not value and _REMARKS.match(key) is not None
        if key in _KEYS:
            if _KEYS[key] == "title" and "title" in paragraph.notes:
                paragraph.notes.setdefault("collection", paragraph.notes["title"])
            paragraph.notes[_KEYS[key]] = value
        elif key in ("level", "puzzle", "maze"):
            paragraph.lines.append(line.replace(":", "", 1))
        elif len(lines) == 1 and not _REMARKS.search(key):
            paragraph.lines.append(line)  # A name with a colon in it.
    return paragraph
