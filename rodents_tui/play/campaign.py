"""The campaign as one player finds it: where each chapter is, what is cleared and what is open."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import cache, cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from rodents_tui.core import Coin
from rodents_tui.formats.campaign import Chapter, campaign_level, chapters
from rodents_tui.formats.text import counted
from rodents_tui.store.codec import level_id
from rodents_tui.store.results import Win


class Site(NamedTuple):
    """Where a chapter stands in the building, and what opens it."""

    chapter: str
    """The name of its file in campaign/."""
    storey: int
    """From 1 at the ground. Below it is 0."""
    side: Literal["left", "tower", "right"] = "tower"
    after: tuple[str, ...] = ()
    """The chapters that must each be two thirds cleared. A wing also needs its storey open."""
    detour_after: int = 0
    """For a side room: it opens when this many of its storey are cleared, and is played then."""
    coins: int = 0
    """How many coins open it."""
    passed_over: tuple[int, ...] = ()
    """The levels that repeat a lesson. Enter leaves them until last, and nothing waits for them."""


FINALE = "18-loose-ends"
"""Its first room lets the rules loose in the building, and its last has the last word."""

# In the order in which Enter leads through them.
PLAN = (
    Site("01-lobby", 1),
    Site("07-mail-room", 1, "left", detour_after=3),
    Site("02-cafeteria", 2, after=("01-lobby",)),
    Site("09-library", 2, "right", passed_over=(66,)),
    Site("03-mathematics", 3, after=("02-cafeteria",)),
    Site("10-print-shop", 3, "right", after=("09-library",)),
    Site("04-business", 4, after=("03-mathematics",)),
    Site("08-greenhouse", 2, "left"),
    Site("05-computing", 5, after=("04-business",)),
    Site(
        "11-lecture-hall", 4, "right", after=("08-greenhouse", "10-print-shop"), passed_over=(88,)
    ),
    Site("14-student-union", 4, "left", after=("08-greenhouse", "10-print-shop")),
    Site("06-top-floor", 6, after=("05-computing",)),
    Site("12-attic", 5, "right", after=("11-lecture-hall",)),
    Site("15-psychology-lab", 5, "left", after=("14-student-union",)),
    Site("16-philosophy-wing", 1, "right", after=("12-attic",)),
    Site("17-clock-tower", 6, "right", after=("16-philosophy-wing",)),
    Site(FINALE, 0, "right", after=("14-student-union", "16-philosophy-wing")),
    Site("13-basement", 0, coins=10),
)


class Area:
    """A floor, a wing or the basement: a chapter at its site, with the player's wins there."""

    def __init__(self, site: Site, chapter: Chapter, wins: Mapping[str, Win]) -> None:
        self.site = site
        self.chapter = chapter
        self.numbers = chapter.numbers
        self.route = [number for number in self.numbers if number not in site.passed_over]
        """The levels that Enter leads through."""
        self._all_wins = wins

    @property
    def title(self) -> str:
        """Its name as it stands inside a sentence."""
        return self.chapter.title.replace("The ", "the ", 1)

    @property
    def is_floor(self) -> bool:
        return self.site.side == "tower" and self.site.storey > 0

    @property
    def needed(self) -> int:
        """How many of its levels open what comes after it: two thirds of its route."""
        return math.ceil(len(self.route) * 2 / 3)

    @cached_property
    def wins(self) -> dict[int, Win]:
        """The best win of each cleared level, by its number."""
        if not self._all_wins:
            return {}  # A new player's start-up need not read any level.
        return {
            number: self._all_wins[name]
            for number, name in _level_ids(self.chapter).items()
            if name in self._all_wins
        }

    @property
    def cleared(self) -> int:
        return len(self.wins)


class Building:
    """Every chapter of the campaign, given the best win of each cleared level by `level_id`."""

    def __init__(self, wins: Mapping[str, Win]) -> None:
        found = {chapter.name: chapter for chapter in chapters()}
        self._by_name = {
            site.chapter: Area(site, found[site.chapter], wins)
            for site in PLAN
            if site.chapter in found
        }
        self.areas = list(self._by_name.values())
        self.floors = [area for area in self.areas if area.is_floor]
        self.finale = self._by_name[FINALE]

    @property
    def cleared(self) -> int:
        return sum(area.cleared for area in self.areas)

    @property
    def is_clear(self) -> bool:
        return all(area.cleared == len(area.numbers) for area in self.areas)

    @property
    def has_last_word(self) -> bool:
        """Is the last room of the finale cleared?"""
        return self.finale.numbers[-1] in self.finale.wins

    @property
    def are_rules_loose(self) -> bool:
        return self.finale.cleared > 0 and not self.has_last_word

    @cached_property
    def coins(self) -> int:
        """How many coins the player holds: those of each level that has its all-coins medal."""
        coins = 0
        for area in self.areas:
            for number, win in area.wins.items():
                if win.all_coins:
                    coins += campaign_level(number).count(Coin)
        return coins

    def area_of(self, number: int) -> Area:
        return next(area for area in self.areas if number in area.numbers)

    def is_open(self, area: Area) -> bool:
        """Can its levels be played? An area with a win is open, even if the win was imported."""
        return area.cleared > 0 or not self.tasks_for(area)

    def tasks_for(self, area: Area) -> list[str]:
        """Return what is left to do before an area opens, such as "clear 2 in the Lobby"."""
        site = area.site
        before = [self._by_name[name] for name in site.after if name in self._by_name]
        wanted = [(each, each.needed) for each in before]
        tasks = []
        if site.side != "tower" and site.storey > 0:
            floor = self.floors[site.storey - 1]
            wanted.append((floor, site.detour_after))
            if not self.is_open(floor):
                tasks.append(f"reach {floor.title}")
        for each, count in wanted:
            missing = count - each.cleared
            if missing > 0:
                more = " more" if each.cleared else ""
                tasks.append(f"clear {missing}{more} in {each.title}")
        if site.coins and self.coins < site.coins:
            tasks.append(f"hold {counted(site.coins, 'coin')} (you have {self.coins})")
        return tasks

    def how_to_open(self, area: Area) -> str:
        """Say all that is left to do before a shut area opens."""
        *earlier, last = self.tasks_for(area)
        tasks = f"{', '.join(earlier)} and {last}" if earlier else last
        return f"To open {area.title}, {tasks}."

    def first_step_to_open(self, area: Area) -> str:
        """Say only the next thing to do for a shut area, so that it fits on one line."""
        first, *later = self.tasks_for(area)
        return f"To open {area.title}, {'first ' if later else ''}{first}."

    def next_to_open(self) -> Area | None:
        """Return the first shut area on the way, passing over any that lie behind another."""
        shut = [area for area in self.areas if not self.is_open(area)]
        names = {area.site.chapter for area in shut}
        return next((area for area in shut if not names & set(area.site.after)), None)

    def route(self) -> list[int]:
        """Return the levels that Enter leads through, in order."""
        numbers: list[int] = []
        for area in self.areas:
            if area.site.detour_after:
                # A side room is played part of the way through its floor.
                floor = self.floors[area.site.storey - 1]
                place = numbers.index(floor.numbers[0]) + area.site.detour_after
                numbers = [*numbers[:place], *area.route, *numbers[place:]]
            else:
                numbers += area.route
        return numbers

    def next_to_clear(self, after: int = 0) -> int | None:
        """Return the first open, uncleared level on the route past `after`, wrapping round.

        A level that the route passes over is returned only when there is no other.
        """
        route = self.route()
        place = route.index(after) + 1 if after in route else 0
        passed_over = [number for area in self.areas for number in area.site.passed_over]
        for number in route[place:] + route[:place] + passed_over:
            area = self.area_of(number)
            if number not in area.wins and self.is_open(area):
                return number
        return None

    def following(self, number: int) -> int | None:
        """Return the level to play after a win.

        That is the next on the chapter's route, cleared or not. At a chapter's end, and where
        the route turns into a side room, it is the next level to clear.
        """
        to_clear = self.next_to_clear(number)
        if to_clear is not None and (number, to_clear) in pairwise(self.route()):
            return to_clear
        for area in self.areas:
            if number in area.numbers and number < area.route[-1]:
                return min(later for later in area.route if later > number)
        return to_clear

    def news_since(self, before: Building, number: int) -> list[str]:
        """Return what the win of one level has opened, and the coins that it has brought."""
        opened = [
            now.title
            for then, now in zip(before.areas, self.areas, strict=True)
            if self.is_open(now) and not before.is_open(then) and number not in now.numbers
        ]
        news = [f"Now open: {', '.join(opened)}."] if opened else []
        if self.are_rules_loose and not before.are_rules_loose:
            news.append("The sentence has fallen. The rules are loose in the building.")
        if self.coins > before.coins:
            news += [
                f"You hold {self.coins} of the {area.site.coins} coins that open {area.title}."
                for area in self.areas
                if area.site.coins and not self.is_open(area)
            ]
        return news


@cache
def _level_ids(chapter: Chapter) -> dict[int, str]:
    return dict(zip(chapter.numbers, map(level_id, chapter.levels), strict=True))
