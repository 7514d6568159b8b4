"""Make sense of the lines between two boards: names, `Key: value` notes and move strings."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from rodents_tui.formats.moves import length_of
from rodents_tui.formats.sokoban.saved_games import ReplayBoard, SavedGame, take_saved_games
from rodents_tui.formats.text import FENCES, clean

_RULE = re.compile(r"[\W_]*+")
_KEYED = re.compile(r"([^\W\d_](?:[^\W\d]|[- /]){0,24}):(.*)")
_SIGNS = re.compile(r"(?![*.]++$)[^-=_~:#]{1,6}")  # a name such as "+." or "?!"
_SHORT = re.compile(r"[0-9]?[udlrUDLR ]{1,12}[0-9]{0,3}")  # moves that might be a name
_NAME_LIKE = re.compile(r"[DLR][udlr]{2,4}|[UDLR]")  # "Dull", "D"
_DATA = re.compile(r"^(?:comment|descr|date)|@|://|:[\W\d]*+$", re.IGNORECASE)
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
    follows_moves: bool = False
    keyed_line: str = ""
    """Its only line, if that looks like a note and yet may be a name."""
    lines: list[str] = field(default_factory=list)
    """Those that are neither notes nor moves, without their comment marks."""
    notes: dict[str, str] = field(default_factory=dict)
    """The title, author, copyright and collection, where given."""


@dataclass(slots=True)
class Gap:
    """All that stands between two boards, or before the first, or after the last."""

    paragraphs: list[Paragraph]
    games: list[SavedGame]
    """Every move string, in order. Some may be wrong, or unfinished."""
    texts: list[str]
    """All else that is said, but for the keys of titles and authors."""


@dataclass(frozen=True, slots=True)
class NearbyNotes:
    """What a gap's place in its file says about its lines."""

    header: Gap | None
    """The gap before the first board. None if this is that gap."""
    board_above: Callable[[], ReplayBoard]
    is_last: bool


def read_gap(raw_lines: list[str], around: NearbyNotes) -> Gap:
    """Sort the lines of a gap into paragraphs and saved games."""
    raw_lines = [line.lstrip() for line in raw_lines]
    texts = [line for line in raw_lines if line.startswith("::") or "$" in line]
    raw_lines = [line for line in raw_lines if not line.startswith(("::", *FENCES))]
    lines = [_bare(line) for line in raw_lines]
    comments = {index for index, line in enumerate(raw_lines) if line.startswith(";")}
    games = []
    if around.header:
        last = max((index for index, line in enumerate(lines) if line), default=0)
        games = take_saved_games(lines, comments, partial(_is_name, lines, comments, last, around))
    texts += [_without_key(line) for line in lines if line]
    annotated = [game for game in games if not game.is_note]
    for game in annotated:
        _blank_notes(lines, game.stop, comments, around)

    paragraphs = []
    start = 0
    for stop in [index for index, line in enumerate(lines) if not line] + [len(lines)]:
        if start < stop:
            paragraph = _paragraph(lines[start:stop])
            paragraph.follows_board = around.header is not None and start == 0
            paragraph.precedes_board = not around.is_last and stop == len(lines)
            paragraph.follows_moves = bool(annotated) and start > annotated[0].start
            if paragraph.lines or paragraph.notes or paragraph.keyed_line:
                paragraphs.append(paragraph)
            if len(paragraphs) > 2 * _NEAR:
                del paragraphs[_NEAR]
        start = stop + 1
    _take_keyed_line_as_name(paragraphs, around)
    _drop_notes_on_moves(paragraphs, around)
    return Gap([each for each in paragraphs if each.lines or each.notes], games, texts)


def _bare(line: str) -> str:
    """Return a line's words, or nothing if it is a rule or part of a drawing."""
    line = clean(line).strip().lstrip("; ")
    if _RULE.fullmatch(line) and not _SIGNS.fullmatch(line):
        return ""
    if line.startswith(("# ", "% ", "##", "//", "--", "==", "**")):
        return line.strip("#%/-=* ")
    return line


def _without_key(line: str) -> str:
    key, _, value = line.partition(":")
    return value if key.strip().lower() in _KEYS else line


def _is_name(lines: list[str], comments: set[int], last: int, around: NearbyNotes, at: int) -> bool:
    """Is a lone line that reads as moves, such as "Dull" or "; D", a name after all?

    It must be short and near a board. "L3" is no move string, and the rest are played on the
    board above. A comment, or a line with the shape of a name, is moves only if it wins. Any other
    is a name only if no program could have saved it, and it stands where the file's first does.
    """
    line = lines[at]
    if not (_SHORT.fullmatch(line) and (at < 4 or at > last - 4)):
        return False
    moves = line.replace(" ", "")
    if (at in comments and len(line) < 3) or not length_of(moves):
        return True
    if at in comments or _NAME_LIKE.fullmatch(line):
        return not around.board_above().score(moves)
    names_lead = around.header is not None and any(p.lines for p in around.header.paragraphs)
    is_alone = at == last and not around.is_last and at > 0 and not lines[at - 1]
    if not (names_lead and is_alone):
        return False
    board = around.board_above()
    return not (board.allows(moves) or board.score(moves))


def _blank_notes(lines: list[str], start: int, comments: set[int], around: NearbyNotes) -> None:
    """Blank the lines that stand directly below some moves, unless they may head the next board."""
    stop = start
    while stop < len(lines) and lines[stop]:
        stop += 1
    touches_board = stop == len(lines) and not around.is_last
    is_one_name = stop == start + 1 and not _KEYED.match(lines[start])
    if not (touches_board or is_one_name):
        for index in set(range(start, stop)) - comments:
            lines[index] = ""


def _drop_notes_on_moves(paragraphs: list[Paragraph], around: NearbyNotes) -> None:
    """Forget each title and author that stands between some moves and the next board's heading."""
    above_first = around.header.paragraphs[-2:] if around.header else []
    titles_lead = any("title" in each.notes for each in above_first)
    for paragraph in paragraphs:
        if not paragraph.follows_moves:
            continue
        if not around.is_last:
            is_last = paragraph is paragraphs[-1]
            has_title = "title" in paragraph.notes and (titles_lead or is_last)
            has_name = bool(paragraph.lines) and (is_last or not paragraph.notes)
            if has_title or has_name or paragraph.precedes_board:
                return
        paragraph.notes.clear()


def _take_keyed_line_as_name(paragraphs: list[Paragraph], around: NearbyNotes) -> None:
    """Take a line such as "Time: the enemy" as the next board's name, if it has no other."""
    if around.is_last or not paragraphs:
        return
    *others, last = paragraphs
    if not last.keyed_line or (last.follows_board and not last.precedes_board):
        return
    rivals = [line for each in others if not each.follows_board for line in each.lines]
    if around.header is None:  # There, only a number is surely no word on the whole collection.
        rivals = [line for line in rivals[-1:] if line[-1].isdigit()]
    if not rivals and not _DATA.search(last.keyed_line):
        last.lines.append(last.keyed_line)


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
        elif len(lines) == 1 and _REMARKS.search(key):
            paragraph.keyed_line = line
        elif len(lines) == 1:
            paragraph.lines.append(line)  # A name with a colon in it.
    return paragraph
