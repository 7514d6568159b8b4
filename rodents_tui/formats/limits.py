"""How much a file may hold, so that no file can exhaust the machine that opens it."""

from rodents_tui.core.level import MAX_SIDE
from rodents_tui.formats.errors import FormatError

MAX_BYTES = 16 * 2**20
SIZE_LIMIT = f"{MAX_BYTES // 2**20} MB"
MAX_LEVELS = 20_000
MAX_MOVES = 1_000_000
MAX_DEPTH = 20
MAX_MEMBERS = 5_000
TOO_LARGE = f"the map is too large: the limit is {MAX_SIDE} × {MAX_SIDE} cells"


def check_level_count(count: int) -> None:
    """Refuse a file with too many levels."""
    if count > MAX_LEVELS:
        raise FormatError(f"too many levels: the limit is {MAX_LEVELS:,} in one file")


class Allowance:
    """Counts the cells and moves of one file as they would be when written out in full.

    Counts and padding make a few bytes stand for many cells. A limit on each level would
    let thousands of them through together, so the limit on a file's size applies to the sum.
    """

    def __init__(self) -> None:
        self.left = MAX_BYTES

    def spend(self, size: int, place: str) -> None:
        """Count `size` more cells or moves, and refuse the file if that is too many."""
        self.left -= size
        if self.left < 0:
            raise FormatError(
                f"{place}: the maps and moves expand past the limit of {SIZE_LIMIT} "
                f"for a file (a map may have {MAX_SIDE} × {MAX_SIDE} cells)"
            )
