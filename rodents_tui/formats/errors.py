"""How a reader or a writer says that it cannot go on."""

from collections.abc import Iterator
from contextlib import contextmanager


class FormatError(ValueError):
    """Text that cannot be read, or a level that cannot be written. The message names the cause."""


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put a place, such as a file or a level, in front of any `FormatError` raised inside."""
    try:
        yield
    except FormatError as error:
        if not place:
            raise
        raise FormatError(f"{place}: {error}") from None
