"""Kinds of argument that several commands take."""

import argparse
from contextlib import suppress

from rodents_tui.formats.text import quote


def count(text: str, most: int | None = None) -> int:
    """Return a whole number from 1, which may be written with commas."""
    with suppress(ValueError):
        number = int(text.replace(",", ""))
        if number >= 1 and (most is None or number <= most):
            return number
    bounds = f"from 1 to {most:,}" if most else "from 1"
    raise argparse.ArgumentTypeError(f"must be a whole number {bounds}, not {quote(text)}")
