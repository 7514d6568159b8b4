"""A level together with where it belongs: what to call it, and what comes after it."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from rodents_tui.core import (
    PRESETS,
    Level,
    LevelError,
    Outcome,
    Pack,
    Position,
    Room,
    Status,
    Wanderer,
)
from rodents_tui.core.classic import LOSS_MESSAGE, WIN_MESSAGE
from rodents_tui.formats import FormatError, load
from rodents_tui.formats.campaign import (
    NAME,
    campaign_level,
    campaign_size,
    chapters,
    room_name,
)
from rodents_tui.formats.loading import load_contents
from rodents_tui.formats.text import numbered
from rodents_tui.play.campaign import Building
from rodents_tui.store.codec import level_id
from rodents_tui.store.games import Origin
from rodents_tui.store.results import Win
from rodents_tui.store.store import Store

# The kinds of `Origin`. They are stored with saved games.
CAMPAIGN = NAME
CLASSIC = "classic"
DAILY = "daily"
ENDLESS = "endless"
FILE = "file"
SHARED = "shared"

PASTED = ""
"""The source of levels that were pasted, and so are in no file."""


class FileOptions(NamedTuple):
    """The options that a file was opened with, so that it reads the same the next time."""

    start: Position | None = None
    encoding: str | None = None

    @classmethod
    def recalled(cls, store: Store, path: str) -> FileOptions:
        start = store.starts.get(path)
        return cls(Position(*start) if start else None, store.encodings.get(path))

    def remember(self, store: Store, path: str) -> None:
        store.starts.put(path, self.start)
        store.encodings.put(path, self.encoding)

    def load(self, source: str | Path) -> Pack:
        """Return a file's levels, or raise `FormatError`.

        The remembered encoding is used only if the file's own would have to be guessed. The file
        may have been saved in another encoding since.
        """
        if self.encoding:
            with suppress(FormatError):  # A wrong guess can make a sound file unreadable.
                contents = load_contents(source, start=self.start)
                if not contents.is_guessed:
                    return contents.pack
        return load(source, start=self.start, encoding=self.encoding)


class Stage:
    """A level on its own. With no origin it is only being tried, and nothing is saved."""

    allows_undo = True
    par_name = "best known"
    """A stranger's stored solution need not be a shortest one."""

    def __init__(self, level: Level, origin: Origin | None = None) -> None:
        self.level = level
        self.origin = origin

    @property
    def caption(self) -> str:
        return self.level.title or "Untitled"

    def story(self) -> list[str]:
        """Return the lines that set the scene."""
        return []

    def verdict(self, outcome: Outcome) -> str:
        return outcome.reason

    def note_opened(self) -> None:
        """Note that the player has just opened this stage to play it."""

    def note_win(self, store: Store, win: Win) -> list[str]:
        """Note a win that is about to be recorded, and return any lines to add to its panel."""
        return []

    def result_text(self, store: Store) -> str | None:
        """Return what to copy in place of the best solution's moves."""
        return None

    def following(self, store: Store) -> Stage | None:
        return None

    def as_it_stands(self, store: Store) -> Stage:
        """Return this stage brought up to date, after it has been read from the store."""
        return self

    def onward_label(self, store: Store) -> str:
        """Return where going on from a win leads."""
        return "next" if self.following(store) else "back"


class FileStage(Stage):
    """A level from a file. Resumed without its pack, it reads the file only when it must."""

    origin: Origin

    def __init__(self, level: Level, origin: Origin, pack: Pack | None = None) -> None:
        super().__init__(level, origin)
        self._options = FileOptions()
        if pack:
            self.pack = pack

    @classmethod
    def at(cls, pack: Pack, source: str, number: int) -> FileStage:
        """Return one level of a pack: the campaign's, if `source` names that."""
        if source == CAMPAIGN:
            return CampaignStage(pack.levels[number - 1], Origin(CAMPAIGN, source, number), pack)
        return FileStage(pack.levels[number - 1], Origin(FILE, source, number), pack)

    @cached_property
    def pack(self) -> Pack:
        try:
            return self._options.load(self.origin.source)
        except FormatError:
            return Pack((self.level,))

    @property
    def caption(self) -> str:
        return numbered(self.origin.number, self.level.title)

    def as_it_stands(self, store: Store) -> Stage:
        """Return the level that the file has in this place now, unless this one was begun."""
        self._options = FileOptions.recalled(store, self.origin.source)
        number = self.origin.number
        if level_id(self.level) in store.games.ids() or number > len(self.pack.levels):
            return self
        fresh = self.at(self.pack, self.origin.source, number)
        return self if fresh.level.errors() else fresh

    def read_again(self, store: Store) -> Stage | None:
        """Return the level that the file has in this place now, if it has one that plays."""
        source, number = self.origin.source, self.origin.number
        try:
            pack = FileOptions.recalled(store, source).load(source)
        except FormatError:
            return None
        if number > len(pack.levels) or pack.levels[number - 1].errors():
            return None
        return self.at(pack, source, number)

    def following(self, store: Store) -> Stage | None:
        """Return the next level of the pack that can be played."""
        for number in range(self.origin.number + 1, len(self.pack.levels) + 1):
            if not self.pack.levels[number - 1].errors():
                return self.at(self.pack, self.origin.source, number)
        return None


class CampaignStage(FileStage):
    """A level of the campaign, where the building decides what comes next."""

    par_name = "par"

    @classmethod
    def number(cls, number: int) -> CampaignStage:
        return cls(campaign_level(number), Origin(CAMPAIGN, CAMPAIGN, number))

    @property
    def caption(self) -> str:
        if not self._is_in_campaign:
            return super().caption
        return f"{room_name(self.origin.number)}: {self.level.title}"

    @property
    def _is_in_campaign(self) -> bool:
        """A stored game may come from a later release, which has more levels."""
        return 1 <= self.origin.number <= campaign_size()

    def story(self) -> list[str]:
        opening = (each for each in chapters() if each.numbers.start == self.origin.number)
        return [f"{chapter.title}. {chapter.story}" for chapter in opening]

    def as_it_stands(self, store: Store) -> Stage:
        """Return the campaign's own level, unless the player has begun a different map."""
        if not self._is_in_campaign:
            return self
        current = self.number(self.origin.number)
        stored_id = level_id(self.level)
        if stored_id != level_id(current.level) and stored_id in store.games.ids():
            return self
        return current

    def note_win(self, store: Store, win: Win) -> list[str]:
        wins = store.results.all()
        name = level_id(self.level)
        if name in wins and wins[name].all_coins:
            win = replace(win, all_coins=True)  # A medal is never lost.
        after = Building({**wins, name: win})
        return after.news_since(Building(wins), self.origin.number)

    def following(self, store: Store) -> Stage | None:
        number = Building(store.results.all()).following(self.origin.number)
        return self.number(number) if number else None

    def leads_to_ending(self, store: Store) -> bool:
        """Does an ending follow this win? One follows the top floor, the finale and every room."""
        building = Building(store.results.all())
        if self.ends_the_floors or self.origin.number == building.finale.numbers[-1]:
            return True
        return building.is_clear and not self.following(store)

    @property
    def ends_the_floors(self) -> bool:
        """Is this the last room of the top floor, after which the inspectors come?"""
        return self.origin.number == Building({}).floors[-1].numbers[-1]

    def leads_to_building(self, store: Store) -> bool:
        """Has this win let the rules loose? The player is then shown the building."""
        building = Building(store.results.all())
        return building.are_rules_loose and list(building.finale.wins) == [self.origin.number]

    def onward_label(self, store: Store) -> str:
        if self.leads_to_ending(store):
            return "the ending"
        if self.leads_to_building(store):
            return "look outside"
        building = Building(store.results.all())
        number = building.following(self.origin.number)
        if number:
            area = building.area_of(number)
            if self.origin.number not in area.numbers:
                return f"to {area.title}"
        return super().onward_label(store)


class ClassicStage(Stage):
    """A room of Rodents' Revenge, which has no undo."""

    allows_undo = False

    @classmethod
    def of(cls, room: Room, tick: float | None = None, seed: int | None = None) -> ClassicStage:
        return cls(
            replace(room.level(), seed=seed, scenery="classroom"), Origin(CLASSIC, tick=tick)
        )

    @property
    def caption(self) -> str:
        room = Room(self.level.height, self.level.width, self.level.count(Wanderer))
        for name, preset in PRESETS.items():
            if preset == room:
                return f"Rodents' Revenge, {name}"
        return f"Rodents' Revenge, {room.rows} × {room.columns}"

    def verdict(self, outcome: Outcome) -> str:
        return WIN_MESSAGE if outcome.status is Status.WON else LOSS_MESSAGE

    def onward_label(self, store: Store) -> str:
        return "choose a room"


def shared_stage(level: Level) -> Stage:
    """Return the stage for a share code. A classic room stays classic: the two share a save."""
    with suppress(LevelError):
        room = Room(level.height, level.width, level.count(Wanderer))
        classic = ClassicStage.of(room, seed=level.seed)
        if level_id(classic.level) == level_id(level):
            return classic
    return Stage(level, Origin(SHARED))
