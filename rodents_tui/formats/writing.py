"""Which file ending names which format, and what each format keeps of a level."""

from collections.abc import Callable
from dataclasses import dataclass

from rodents_tui.core import Level, Pack
from rodents_tui.formats.errors import FormatError, located
from rodents_tui.formats.lab import require_fit as require_lab_fit
from rodents_tui.formats.lab import write_lab
from rodents_tui.formats.limits import MAX_BYTES
from rodents_tui.formats.pack import write_pack
from rodents_tui.formats.sokoban.board import require_fit as require_sokoban_fit
from rodents_tui.formats.sokoban.slc import write_slc
from rodents_tui.formats.sokoban.xsb import write_xsb

# What can be left out of a level without changing how it plays.
_REMARKS = ("title", "author", "hint", "solution", "solution_all_coins", "about", "lesson")


@dataclass(frozen=True)
class Writer:
    """One format that levels can be converted to."""

    write: Callable[[Pack], str]
    require_fit: Callable[[Level], None]
    keeps: tuple[str, ...]

    def convert(self, pack: Pack, first: int = 1) -> str:
        """Return the pack's text, or raise `FormatError` if a level would not be the same.

        `first` is the number by which a message calls the pack's first level.
        """
        for number, level in enumerate(pack.levels, first):
            with located(f"level {number}"):
                if level.faults:  # What the reader could not understand is not in the level.
                    raise FormatError(f"{level.faults[0]}: mend that first")
                self.require_fit(level)
        text = self.write(pack)
        if len(text.encode()) > MAX_BYTES:
            raise FormatError(f"the result would pass the limit of {MAX_BYTES // 2**20} MB")
        return text

    def left_out(self, pack: Pack) -> list[str]:
        """Return the keys that some level has and this format has no place for."""
        lost = (key for key in _REMARKS if key not in self.keeps)
        return [key for key in lost if any(getattr(level, key) for level in pack.levels)]


_XSB = Writer(write_xsb, require_sokoban_fit, ("title", "author", "solution"))
WRITERS = {
    ".toml": Writer(write_pack, lambda _: None, _REMARKS),
    ".xsb": _XSB,
    ".sok": _XSB,
    ".txt": _XSB,
    ".slc": Writer(write_slc, require_sokoban_fit, ("title", "author")),
    ".csv": Writer(write_lab, require_lab_fit, ()),
}
