"""What becomes of a colour in each kind of terminal."""

from rich.color import Color, ColorSystem
from textual.color import Color as TextualColor

from rodents_tui.ui.themes import theme_for

SETTINGS = "dark", "light", "high-contrast"
SYSTEMS = {
    "truecolor": ColorSystem.TRUECOLOR,
    "256": ColorSystem.EIGHT_BIT,
    "standard": ColorSystem.STANDARD,
    "none": ColorSystem.TRUECOLOR,
}
TERMINALS = sorted({(theme_for(setting, name), name) for setting in SETTINGS for name in SYSTEMS})
THEMES = sorted({theme for theme, _ in TERMINALS})
_VGA = """000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa
          555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff"""


def as_shown(colour, system):
    """Return the #rrggbb that a terminal shows. With NO_COLOR, Textual draws in greys."""
    if system == "none":
        return TextualColor.parse(colour).monochrome.hex.lower()
    sent = Color.parse(colour).downgrade(SYSTEMS[system])
    return f"#{_VGA.split()[sent.number]}" if system == "standard" else sent.get_truecolor().hex


def contrast(one, other):
    """Return WCAG's ratio of two colours, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour):
    parts = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
