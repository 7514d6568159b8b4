"""The site's icon: a rodent, in the game's own art."""

from __future__ import annotations

import io

from PIL import Image

from rodents_tui.art.look import Depth, Look, Sprite
from rodents_tui.art.painting import paint

_SIDE = 16  # pixels of art
_RODENT = Look((Sprite("hunter", Depth.PIECE),))
# Each icon's side, and the side of the rodent in it. A phone may cut an icon down to a circle.
_SIZES = {32: 32, 192: 144, 512: 320}


def icons() -> dict[str, bytes]:
    """Return the content of each PNG file, by name."""
    pixels = paint(_RODENT, _SIDE, "dark").pixels
    colours = bytes.fromhex("".join(colour[1:] for row in pixels for colour in row))
    rodent = Image.frombytes("RGB", (_SIDE, _SIDE), colours)
    background = paint(Look(), _SIDE, "dark").pixels[0][0]
    files = {}
    for side, inner in _SIZES.items():
        icon = Image.new("RGB", (side, side), background)
        margin = (side - inner) // 2
        icon.paste(rodent.resize((inner, inner), Image.Resampling.NEAREST), (margin, margin))
        file = io.BytesIO()
        icon.save(file, "PNG", optimize=True)
        files[f"icon-{side}.png"] = file.getvalue()
    return files
