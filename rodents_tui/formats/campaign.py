"""The built-in campaign: one pack per chapter, kept inside the package."""

from dataclasses import dataclass
from functools import cache

from rodents_tui.core import Level, Pack
from rodents_tui.formats.errors import located
from rodents_tui.formats.pack import pack_from, read_document
from rodents_tui.formats.text import clean

NAME = "campaign"
"""What stands for the campaign in place of a file."""


@dataclass(frozen=True)
class Chapter:
    """Some levels, and the words shown before and after them."""

    title: str
    story: str
    ending: str
    levels: tuple[Level, ...]


@cache
def chapters() -> tuple[Chapter, ...]:
    """Return the campaign's chapters, in the order of their files' names."""
    from importlib.resources import files

    folder = files("rodents_tui") / NAME
    entries = sorted(folder.iterdir(), key=lambda entry: entry.name) if folder.is_dir() else []
    return tuple(
        read_chapter(entry.read_text(encoding="utf-8"), f"{NAME}/{entry.name}")
        for entry in entries
        if entry.name.endswith(".toml")
    )


def campaign_pack() -> Pack:
    """Return every level of the campaign, in order."""
    return Pack(tuple(level for chapter in chapters() for level in chapter.levels), "Campaign")


def read_chapter(text: str, name: str) -> Chapter:
    """Return the chapter in a pack, which may have a `story` and an `ending`."""
    with located(name):
        document = read_document(text)
        pack = pack_from(document)
    story, ending = (_prose(document.get(key, "")) for key in ("story", "ending"))
    return Chapter(pack.title, story, ending, pack.levels)


def _prose(text: str) -> str:
    return "\n".join(map(clean, text.strip().split("\n")))
