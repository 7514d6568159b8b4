"""How a reader or a writer says that it cannot go on."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path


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
