"""The themes, made from the same colours as the sprites."""

from __future__ import annotations

from textual.theme import Theme

from rodents_tui.art.sheets import palette

BASIC = "basic"
"""What any theme becomes in a terminal of 16 colours."""


def make_theme(name: str) -> Theme:
    """Return the Textual theme for one column of art/colours.txt."""
    colour = palette(name)
    return Theme(
        name=name,
        dark=name != "light",
        background=colour["_"],
        surface=colour["j"],
        panel=colour["g"],
        foreground=colour["i"],
        primary=colour["A"],
        accent=colour["A"],
        secondary=colour["m"],
        success=colour["G"],
        warning=colour["A"],
        error=colour["X"],
        variables={"text-muted": colour["o"]},
    )
