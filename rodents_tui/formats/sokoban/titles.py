"""Decide which board each title and author belongs to.

A line between two boards could name either. Most files keep to one side throughout, so the
side is settled once, from the whole file, for `Title:` notes and again for bare names. A
`Title:` note outranks a bare name.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from rodents_tui.formats.sokoban.notes import Gap, Paragraph

_NUMBER = re.compile(r"(?:[^\W\d]++[ .-]*+)?#? ?[0-9]++[a-z.]?")
_STARTS_NUMBERED = re.compile(r"(?:level|puzzle|maze|screen|no\.?)? ?#?[0-9]", re.IGNORECASE)
_QUOTED = re.compile(r"""(['"])(.+)\1""")
_BYLINE = re.compile(r'"([^"]++)",? by (.+)')
_DIGITS = re.compile(r"[0-9]+")
_LONGEST_NAME = 80
UNTITLED = "Untitled"
"""The title line of a board that has no title, which an empty `Title:` note then cancels."""


@dataclass(frozen=True, slots=True)
class Credit:
    """What a level or a collection is called, and who made it."""

    title: str = ""
    author: str = ""


def credits_of(gaps: Sequence[Gap]) -> tuple[Credit, list[Credit]]:
    """Return the credit of the collection and of each board, given the gaps around the boards."""
    texts = [gap.paragraphs for gap in gaps]
    notes_follow = _follow(texts, lambda paragraph: paragraph.notes.get("title", ""))
    names_follow = _follow(texts, lambda paragraph: _name([paragraph]))
    header, *between, footer = texts
    halves = [_divide(text, notes_follow, names_follow) for text in between]
    heads = [head for _, head in halves]
    tails = [*(tail for tail, _ in halves), footer]
    cut = _end_of_header(header, heads, tails[0])
    collection = _collection(header[:cut], header)
    return collection, [
        _level(head, tail, collection.author)
        for head, tail in zip([header[cut:], *heads], tails, strict=True)
    ]


def _follow(texts: Sequence[list[Paragraph]], label: Callable[[Paragraph], str]) -> bool:
    """Do this kind of label stand after their boards?"""
    header, *between, footer = ([each for each in text if label(each)] for text in texts)
    labelled = [each for text in between for each in text]
    lean = sum(each.follows_board - each.precedes_board for each in labelled)
    if 2 * abs(lean) > len(labelled):
        return lean > 0
    if not (header and footer and labelled):
        return not header and bool(footer)
    # Either end may hold the first or last of the series, or only a remark.
    first, last = _shape(label(labelled[0])), _shape(label(labelled[-1]))
    if _shape(label(header[-1])) == first:
        return False
    return _shape(label(footer[0])) == last or bool(footer[0].notes)


def _shape(name: str) -> str:
    return _DIGITS.sub("0", name)


def _divide(
    text: list[Paragraph], notes_follow: bool, names_follow: bool
) -> tuple[list[Paragraph], list[Paragraph]]:
    """Return the paragraphs of a gap that belong to the board above, and to the board below."""
    tail: list[Paragraph] = []
    head: list[Paragraph] = []
    opened = False
    for index, paragraph in enumerate(text):
        if paragraph.follows_board != paragraph.precedes_board:
            notes_above = names_above = paragraph.follows_board
        else:
            names_above = names_follow and index == 0
            if "title" in paragraph.notes:
                notes_above = notes_follow
            else:
                numbered = not names_above and any(map(_NUMBER.fullmatch, paragraph.lines))
                is_last = index == len(text) - 1 and bool(paragraph.lines) and not names_above
                notes_above = not (opened or numbered or is_last) or paragraph.follows_board
            opened = opened or not notes_above
        names, notes = Paragraph(lines=paragraph.lines), Paragraph(notes=paragraph.notes)
        (tail if names_above else head).append(names)
        (tail if notes_above else head).append(notes)
    return tail, head


def _end_of_header(
    header: list[Paragraph], heads: list[list[Paragraph]], first_tail: list[Paragraph]
) -> int:
    """Return how many paragraphs above the first board are about the whole collection."""
    repeated = {UNTITLED, _note(first_tail, "title")}
    has_note = any("title" in each.notes for each in first_tail)
    if header and has_note and not header[-1].notes and repeated.intersection(header[-1].lines):
        return len(header) - 1
    titled = [index for index, each in enumerate(header) if "title" in each.notes]
    if titled and any(_note(head, "title") for head in heads):
        return titled[-1]
    named = [index for index, each in enumerate(header) if each.lines]
    if heads:
        has_name = 2 * sum(bool(_name(head)) for head in heads) >= len(heads)
    else:  # With one board there is no habit to go by.
        has_name = not (_note(first_tail, "title") or _name(first_tail[:1]).isdigit())
    if named and (has_name or _NUMBER.fullmatch(header[named[-1]].lines[0])):
        start = named[-2] if _continues(header, named) else named[-1]
        if _name(header[start:]) and (heads or not titled or titled[-1] <= start):
            return start
    return titled[-1] if titled and has_name and not heads else len(header)


def _continues(paragraphs: Sequence[Paragraph], named: Sequence[int]) -> bool:
    """Is the last paragraph with lines only a subtitle or a remark, under a number?"""
    if len(named) < 2 or not _NUMBER.fullmatch(paragraphs[named[-2]].lines[-1]):
        return False
    last = paragraphs[named[-1]].lines
    if any(map(_STARTS_NUMBERED.match, last)):
        return False
    return bool(_QUOTED.fullmatch(last[0])) or last[-1].endswith(".") or len(last) > 1


def _name(paragraphs: Sequence[Paragraph]) -> str:
    """Return the name in the last of these paragraphs: a number, a quoted line, or both."""
    named = [index for index, each in enumerate(paragraphs) if each.lines]
    if not named:
        return ""
    lines = paragraphs[named[-1]].lines
    if _continues(paragraphs, named):
        lines = paragraphs[named[-2]].lines + lines
    short = [line for line in lines if len(line) <= _LONGEST_NAME]
    quoted = next((match[2] for line in short if (match := _QUOTED.fullmatch(line))), "")
    number = next(filter(_NUMBER.fullmatch, reversed(short)), "")
    if len(lines) <= 3:
        number = number or next(filter(_STARTS_NUMBERED.match, short), "")
    if number and quoted:
        return f"{number} {quoted}" if number.isdigit() else f"{number}: {quoted}"
    if number or quoted:
        return number or quoted
    is_prose = len(lines) > 2 or (len(lines[0]) > _LONGEST_NAME and lines[0].endswith("."))
    return "" if is_prose else lines[0]


def _note(paragraphs: Iterable[Paragraph], *keys: str) -> str:
    found = (each.notes.get(key) for key in keys for each in paragraphs)
    return next(filter(None, found), "")


def _level(head: list[Paragraph], tail: list[Paragraph], author: str) -> Credit:
    below = [each for each in tail if each.lines][:1]
    title = _note(tail + head, "title") or _name(head) or _name(below)
    if title == UNTITLED and any(each.notes.get("title") == "" for each in tail):
        title = ""
    if byline := _BYLINE.fullmatch(title):
        title, author = byline.groups()
    return Credit(title, _note(tail + head, "author") or author)


def _collection(own: list[Paragraph], header: list[Paragraph]) -> Credit:
    title = _note(header, "collection") or _note(own, "title")
    first = header[0].lines[0] if header and header[0].lines else ""
    # A header with no blank line in it may run on into the first level's number.
    is_own = bool(own) or (bool(first) and first not in _name(header))
    if not title and is_own and len(first) <= _LONGEST_NAME and not first.endswith("."):
        title = first
    return Credit(title, _note(own, "author", "copyright"))
