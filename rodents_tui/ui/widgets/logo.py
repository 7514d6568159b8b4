"""The lettering on the title screen."""

from __future__ import annotations

from textual.strip import Strip
from textual.widget import Widget

from rodents_tui.art.sheets import palette, sheet
from rodents_tui.art.tiles import half_blocks, segments
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.ui.widgets.painted import paint


class Logo(Widget):
    def render_line(self, y: int) -> Strip:
        rows = [".".join(parts) for parts in zip(*sheet("title").values(), strict=True)]
        if len(rows[0]) > self.size.width:
            name = " ".join(self.app.title.upper()) if y == self.size.height // 2 else ""
            return paint(
                [Span(name.center(self.size.width), TextStyle.HEADING)],
                (),
                self.size.width,
                self.app.theme,
            )
        pixels = [row.center(self.size.width, ".").replace(".", "_") for row in rows]
        colours = palette(self.app.theme)
        lines = half_blocks([[colours[letter] for letter in row] for row in pixels])
        return Strip(segments(lines[y % len(lines)])).crop(0, self.size.width)
