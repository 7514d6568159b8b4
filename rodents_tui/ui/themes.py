"""The themes, made from the same colours as the sprites."""

from __future__ import annotations

from textual.theme import Theme

from rodents_tui.art.sheets import palette, sheet


def theme_for(setting: str, colour_system: str | None) -> str:
    """Return the column of art/colours.txt for a theme, in a terminal of Rich's colour system."""
    if colour_system in ("standard", "windows"):
        return "basic"
    if colour_system == "256" and f"{setting}-256" in sheet("colours"):
        return f"{setting}-256"
    return setting


def make_theme(name: str) -> Theme:
    """Return the Textual theme for one column of art/colours.txt."""
    colour = palette(name)
    return Theme(
        name=name,
        dark=not name.startswith("light"),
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
