"""The built-in campaign: one pack per chapter, kept inside the package."""

from functools import cache, cached_property
from pathlib import Path
from typing import Any

from rodents_tui.core import Level, Pack
from rodents_tui.formats.errors import located
from rodents_tui.formats.pack import pack_from, read_document
from rodents_tui.formats.text import clean

NAME = "campaign"
"""What stands for the campaign in place of a file."""


class Chapter:
    """Some levels, and the words shown before and after them.

    Its text is parsed when first needed, so that start-up pays for one chapter at most.
    """

    def __init__(self, name: str, text: str, first: int = 1) -> None:
        self.name = name
        """Its file's name, without the ending."""
        self._text = text
        self.numbers = range(first, first + text.splitlines().count("[[level]]"))
        """The numbers that its levels have in the campaign."""

    @property
    def title(self) -> str:
        return self._prose("title")

    @property
    def short_title(self) -> str:
        """Its title without the article: "Mail Room"."""
        return self.title.removeprefix("The ")

    @property
    def story(self) -> str:
        return self._prose("story")

    @property
    def ending(self) -> str:
        return self._prose("ending")

    @cached_property
    def levels(self) -> tuple[Level, ...]:
        document = self._document
        with located(f"{NAME}/{self.name}.toml"):
            return pack_from(document).levels

    @cached_property
    def _document(self) -> dict[str, Any]:
        with located(f"{NAME}/{self.name}.toml"):
            return read_document(self._text)

    def _prose(self, key: str) -> str:
        return "\n".join(map(clean, self._document.get(key, "").strip().split("\n")))


@cache
def chapters() -> tuple[Chapter, ...]:
    """Return the campaign's chapters, numbered in the order of their files' names."""
    found: list[Chapter] = []
    for path in sorted((Path(__file__).parents[1] / NAME).iterdir()):
        if path.suffix == ".toml":
            first = found[-1].numbers.stop if found else 1
            found.append(Chapter(path.stem, path.read_text(encoding="utf-8"), first))
    return tuple(found)


def campaign_size() -> int:
    return chapters()[-1].numbers[-1]


def chapter_of(number: int) -> Chapter:
    """Return the chapter that holds a level, or raise `IndexError`."""
    for chapter in chapters():
        if number in chapter.numbers:
            return chapter
    raise IndexError(f"the campaign has no level {number}")


def campaign_level(number: int) -> Level:
    chapter = chapter_of(number)
    return chapter.levels[chapter.numbers.index(number)]


def room_name(number: int) -> str:
    """Return what the screen calls a level: level 49 is "Mail Room 1"."""
    chapter = chapter_of(number)
    return f"{chapter.short_title} {chapter.numbers.index(number) + 1}"


def campaign_pack() -> Pack:
    """Return every level of the campaign, in order."""
    return Pack(tuple(level for chapter in chapters() for level in chapter.levels), "Campaign")
