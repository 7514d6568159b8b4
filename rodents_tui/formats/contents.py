"""All that was found in a file: its levels, and what a `Pack` has no place for."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rodents_tui.core import Pack


@dataclass(frozen=True)
class Contents:
    """What a reader returns, so that a conversion can keep each thing or else name it."""

    pack: Pack
    other_solutions: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    """By a level's index, the move strings stored besides its own. They may not win."""
    passed_over: tuple[str, ...] = ()
    """The kinds of thing that the file has and the pack has not, such as "notes"."""
    text: str = ""
    """The file as it was written, if it is a pack. That holds all that was passed over."""
    first: int = 0
    """The index in the file of the pack's first level."""
    is_guessed: bool = False
    """Whether the file's encoding is only a guess."""
    ids: tuple[object, ...] = ()
    """Each level's `id`, if the file is a Keke file. None for a level that has none."""

    def solutions_of(self, index: int) -> tuple[str, ...]:
        """Return every move string that is stored for a level, the best first."""
        level = self.pack.levels[index]
        stored = (level.solution, level.solution_all_coins, *self.other_solutions.get(index, ()))
        return tuple(dict.fromkeys(filter(None, stored)))

    def only(self, index: int) -> Contents:
        """Return the same with one level."""
        return replace(
            self,
            pack=replace(self.pack, levels=(self.pack.levels[index],)),
            other_solutions={0: self.other_solutions.get(index, ())},
            first=self.first + index,
            ids=self.ids[index : index + 1],
        )
