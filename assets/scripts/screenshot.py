"""Run a terminal program, press keys, and save its screen as a PNG.

    python -m assets.scripts.screenshot out.png --size 80x24 --press enter,right,p -- rodents-tui

Needs pyte, Pillow and the DejaVu Sans Mono font. Half blocks are exact; emoji are not drawn.
"""

from __future__ import annotations

import argparse

from PIL import Image, ImageColor, ImageDraw, ImageFont

from tests.tools.ptyprobe import PtyProbe

WIDTH, HEIGHT = 9, 18
BLOCKS = {"▀": (0, HEIGHT // 2), "▄": (HEIGHT // 2, HEIGHT), "█": (0, HEIGHT)}


def _colour(name: str, default: str) -> str:
    name = name.removeprefix("bright").replace("brown", "olive")
    if name == "default":
        return default
    return name if name in ImageColor.colormap else f"#{name}"


def image_of(probe: PtyProbe) -> Image.Image:
    """Draw the probe's screen as it stands."""
    cols, rows = probe.size
    font = ImageFont.truetype("DejaVuSansMono.ttf", 15)
    image = Image.new("RGB", (cols * WIDTH, rows * HEIGHT))
    draw = ImageDraw.Draw(image)
    for y in range(rows):
        for x in range(cols):
            cell, left, top = probe.cell(x, y), x * WIDTH, y * HEIGHT
            fg, bg = _colour(cell.fg, "#d0d0d0"), _colour(cell.bg, "#000000")
            if cell.reverse:
                fg, bg = bg, fg
            draw.rectangle((left, top, left + WIDTH - 1, top + HEIGHT - 1), fill=bg)
            if cell.data in BLOCKS:
                start, end = BLOCKS[cell.data]
                draw.rectangle((left, top + start, left + WIDTH - 1, top + end - 1), fill=fg)
            elif cell.data.strip():
                draw.text((left, top), cell.data, font=font, fill=fg)
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description="Save a terminal program's screen as a PNG.")
    parser.add_argument("png")
    parser.add_argument("--size", default="80x24", metavar="COLSxROWS")
    parser.add_argument("--press", default="", metavar="KEY,KEY")
    parser.add_argument("--wait", type=float, default=1.5, help="seconds before the first key")
    parser.add_argument("command", nargs="+", help="the program and its arguments, after --")
    args = parser.parse_args()
    cols, rows = map(int, args.size.split("x"))
    with PtyProbe(args.command, cols=cols, rows=rows) as probe:
        probe.sleep(args.wait)
        for key in filter(None, args.press.split(",")):
            probe.press(key)
            probe.sleep(0.3)
        image_of(probe).save(args.png)


if __name__ == "__main__":
    main()
