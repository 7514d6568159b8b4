"""How a reader or a writer refuses: text that cannot be read, or a level that does not fit."""

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rodents_tui.core import Level
from rodents_tui.formats.text import quote


class FormatError(ValueError):
    """Text that cannot be read, or a level that cannot be written. The message names the cause."""


class ChoiceError(FormatError):
    """A zip that holds several collections. Each opens as `archive / member`."""

    def __init__(self, members: Sequence[str], archive: Path | None = None) -> None:
        self.members = members
        self.archive = archive
        how = "put one after a slash at the end of the zip's name"
        super().__init__(
            f"it holds {len(members):,} collections; "
            f"{how if archive else f'save it as a file and {how}'}: {', '.join(members)}"
        )


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put a place, such as a file or a level, in front of any `FormatError` raised inside."""
    try:
        yield
    except FormatError as error:
        if place:
            error.args = (f"{place}: {error}",)
        raise


def require_pieces(level: Level, symbols: Container[str], format_name: str) -> None:
    """Raise `FormatError`, naming the first piece whose map character is not in `symbols`."""
    require_settings(level, ["nature"], format_name)
    if level.grid:
        _require_plain_grid(level, format_name)
    if all(symbol in symbols for symbol in set("".join(level.rows))):
        return
    position, symbol = next(cell for cell in level.cells() if cell[1] not in symbols)
    kinds = level.legend.get(symbol, ())
    piece = " on a ".join(kind.name for kind in kinds) or f"unknown character {symbol!r}"
    raise FormatError(f"the {piece} at {position} does not fit {format_name}")


def require_settings(level: Level, keys: Iterable[str], format_name: str) -> None:
    """Raise `FormatError`, naming the first of these settings that is not at its default."""
    default = Level(())
    for key in keys:
        if getattr(level, key) != getattr(default, key):
            raise FormatError(f"the setting {key} does not fit {format_name}")


def _require_plain_grid(level: Level, format_name: str) -> None:
    """Refuse a word, or pieces that share a cell, since one map character cannot show them."""
    for y, row in enumerate(level.grid):
        for x, cell in enumerate(row.split()):
            if len(cell) > 1:
                raise FormatError(f"{quote(cell)} at {x},{y} does not fit {format_name}")
