"""The campaign's building in cross-section: a tower of floors, with wings and a basement."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle, islice
from math import ceil
from random import Random
from typing import NamedTuple

from rodents_tui.art.sheets import drawing, sheet
from rodents_tui.art.tiles import Poster
from rodents_tui.core.words import NOUNS, TRAITS

_MOST_IN_A_ROW = 10  # A wing with more rooms is two storeys high.
_TOWER_STOREYS = 6
_SPRITE = 4  # pixels
_SIGN = " M B C C "
_CELLS_FOR_A_TRY = 6  # How thickly loose words are strewn. Most tries land on a room.
# The colour letters of each side's walls, and of the two stripes of its roof.
_COLOURS = {"left": ("T", "tT"), "tower": ("n", "ml"), "right": ("R", "QB")}


class RoomLook(NamedTuple):
    """A room as it is drawn."""

    number: int
    is_lit: bool
    marks: str
    """Its medals, or whatever stands in their place."""
    rodent: str
    """The sprite that is in it until it is lit."""


class Block(NamedTuple):
    """A floor or a wing."""

    name: str
    storey: int
    side: str
    is_open: bool
    rooms: Sequence[RoomLook]


class Writing(NamedTuple):
    """The word tiles that are on the building."""

    sign: Sequence[str] = ()
    """The sentence that takes the place of its name on the roof."""
    loose: Sequence[str] = ()
    """The words that are strewn over it."""


class Rectangle(NamedTuple):
    """A part of the picture, in columns and rows."""

    x: int
    y: int
    width: int
    height: int

    def overlaps(self, other: Rectangle) -> bool:
        across = self.x < other.x + other.width and other.x < self.x + self.width
        down = self.y < other.y + other.height and other.y < self.y + self.height
        return across and down


class CrossSection:
    """Lays the building out to fill some size, with rooms that are `room_width` wide."""

    def __init__(self, blocks: Sequence[Block], room_width: int, width: int, height: int) -> None:
        self._blocks = blocks
        self._room_width = room_width
        # Short of rows, the basement gives one up to the roof.
        self._storey_height = min(max(height // (_TOWER_STOREYS + 1), 2), room_width + 2)
        least_height = max((_TOWER_STOREYS + 1) * self._storey_height, 15)
        self.width = max(width, self.width_for(blocks, room_width))
        self.height = max(height, least_height)
        spare = self.height - (_TOWER_STOREYS + 1) * self._storey_height
        self._ground = self.height - self._storey_height + (-1 if spare > 2 else int(spare == 0))
        self._sign_row = self._ground - _TOWER_STOREYS * self._storey_height - 1
        left, self._tower_width, right = _side_widths(blocks, room_width)
        self._tower_x = left + (self.width - left - self._tower_width - right) // 2
        self.places = {
            room.number: place
            for block in blocks
            for room, place in zip(block.rooms, self._room_places(block), strict=True)
        }
        """Where each room is, by its number."""

    @staticmethod
    def width_for(blocks: Sequence[Block], room_width: int) -> int:
        margins = 2 if room_width > 1 else 0  # With the narrowest rooms, every column counts.
        return sum(_side_widths(blocks, room_width)) + margins

    def draw(self, cursor: int, writing: Writing) -> Poster:
        """Return the picture, with the caretaker in the room of that number."""
        poster = Poster(self.width, self.height)
        self._draw_outdoors(poster)
        # From the top down, so that a block covers the pillar and the floor of the one above.
        for block in sorted(self._blocks, key=lambda block: -block.storey):
            self._draw_shell(poster, block, shows_count=not writing.loose)
            for door_number, room in enumerate(block.rooms, 1):
                self._draw_room(poster, room, door_number, block.is_open, room.number == cursor)
        self._draw_sign(poster, writing.sign)
        if writing.loose:
            self._strew(poster, writing.loose)
        return poster

    def _outline(self, block: Block) -> Rectangle:
        # The basement is wider than the floors, so a wing adjoins the tower at its own storey.
        tower_width = self._tower_width_at(block.storey)
        tower_x = self._tower_x + (self._tower_width - tower_width) // 2
        width = tower_width if block.side == "tower" else _width_of(block, self._room_width)
        x = {"left": tower_x - width, "tower": tower_x, "right": tower_x + tower_width}[block.side]
        storeys = _storeys_of(block)
        y = self._ground - (block.storey + storeys - 1) * self._storey_height
        return Rectangle(x, y, width, storeys * self._storey_height)

    def _tower_width_at(self, storey: int) -> int:
        (floor,) = (each for each in self._blocks if (each.side, each.storey) == ("tower", storey))
        return max(_width_of(floor, self._room_width), self._tower_width)

    def _room_places(self, block: Block) -> list[Rectangle]:
        outline, pitch, per_row = self._outline(block), self._room_width + 1, _per_row(block)
        # A wing's wall on the tower's side is the tower's own.
        first = outline.x + (block.side != "right")
        if block.side == "left":
            first += outline.width - per_row * pitch
        bottom = outline.y + outline.height - self._storey_height + 1
        return [
            Rectangle(
                first + index % per_row * pitch,
                bottom - index // per_row * self._storey_height,
                self._room_width,
                self._storey_height - 1,
            )
            for index in range(len(block.rooms))
        ]

    def _draw_outdoors(self, poster: Poster) -> None:
        for star in range(self.width * self._ground // 70):
            poster.write(star * 37 % self.width, star * star * 7 % (self._ground - 3), "·", "Z")
        poster.stamp(max(self._tower_x // 2 - 7, 1), 0.5, sheet("building")["moon"])
        poster.fill(0, self._ground, self.width, self.height, "B")
        poster.fill(0, self._ground, self.width, 0.5, "E")

    def _draw_shell(self, poster: Poster, block: Block, *, shows_count: bool) -> None:
        x, y, width, height = self._outline(block)
        wall, roof = _COLOURS[block.side]
        if block.side != "tower" and block.storey > 1:
            pillar = x + 1 if block.side == "left" else x + width - 2
            poster.fill(pillar, y, 1, self._ground - y, "S")
        if self._is_topmost(block):
            self._draw_roof(poster, block, roof)
        poster.fill(x, y, width, height + 0.5 * (block.side != "tower" and block.storey > 1), wall)
        lit = sum(room.is_lit for room in block.rooms)
        count = f"{lit}/{len(block.rooms)}" if block.is_open else "locked"
        inner_x, inner_width = x + (block.side != "right"), width - 1 - (block.side == "tower")
        poster.write(inner_x, y, block.name, "w")
        if shows_count and len(block.name) + len(count) < inner_width:
            poster.write(
                inner_x + inner_width - len(count), y, count, "K" if block.is_open else "w"
            )

    def _is_topmost(self, block: Block) -> bool:
        return not any(
            other.side == block.side and other.storey > block.storey for other in self._blocks
        )

    def _draw_roof(self, poster: Poster, block: Block, stripes: str) -> None:
        """Draw a roof in steps of one pixel: a gable on the tower, and a lean-to on a wing."""
        x, y, width, _ = self._outline(block)
        steps = min(2 * y, 2 * self._storey_height - 2, 6)
        slopes = 2 if block.side == "tower" else 1
        run = (width - len(_SIGN) * (slopes - 1)) // slopes // steps
        for step in range(steps):
            inset = step * run
            left = x + inset * (block.side != "right")
            poster.fill(left, y - (step + 1) / 2, width - slopes * inset, 0.5, stripes[step % 2])

    def _draw_sign(self, poster: Poster, sentence: Sequence[str]) -> None:
        """Draw the building's name on the tower's roof, or else a sentence in word tiles."""
        text = f" {' '.join(sentence)} " if sentence else _SIGN
        x = self._tower_x + (self._tower_width - len(text)) // 2
        y = self._sign_row
        poster.fill(x, y, len(text), 1, "k")
        poster.write(x, y, text, "K")
        for word in sentence:
            _draw_word(poster, x + 1, y, word)
            x += len(word) + 1

    def _strew(self, poster: Poster, words: Sequence[str]) -> None:
        """Scatter words over the picture, always in the same places, and over no room or name."""
        kept_clear = [*self.places.values(), *map(self._name_place, self._blocks)]
        kept_clear.append(Rectangle(self._tower_x - 4, self._sign_row, self._tower_width + 8, 1))
        chance = Random(0)
        for word in islice(cycle(words), self.width * self.height // _CELLS_FOR_A_TRY):
            x, y = chance.randrange(self.width - len(word) + 1), chance.randrange(self.height)
            if not any(map(Rectangle(x, y, len(word), 1).overlaps, kept_clear)):
                _draw_word(poster, x, y, word)
                kept_clear.append(Rectangle(x - 2, y - 1, len(word) + 4, 3))

    def _name_place(self, block: Block) -> Rectangle:
        x, y, _, _ = self._outline(block)
        return Rectangle(x + (block.side != "right"), y, len(block.name) + 1, 1)

    def _draw_room(
        self, poster: Poster, room: RoomLook, door_number: int, is_open: bool, is_cursor: bool
    ) -> None:
        """Draw a room. Where there is space it shows `door_number`, its place in its block."""
        x, y, width, height = self.places[room.number]
        paper, ink = ("c", "k") if is_cursor else ("K", "k") if room.is_lit else ("k", "v")
        if not (is_open or is_cursor):
            poster.fill(x, y, width, height, "N")
            for row in range(y, y + height):  # Shutters.
                poster.write(x, row, "=" * width, "m")
            return
        poster.fill(x, y, width, height, paper)
        has_sprites = width >= _SPRITE and 2 * (height - 1) >= _SPRITE
        if has_sprites and (is_cursor or not room.is_lit):
            poster.fill(x, y + 1, width, height - 1, "k")
            sprite = drawing("player" if is_cursor else room.rodent, _SPRITE)
            poster.stamp(x, y + height - _SPRITE / 2, sprite)
        if has_sprites:
            poster.write(x, y, str(door_number), "Z" if paper == "k" else "k")
            if room.is_lit and not is_cursor:
                poster.write(x, y + height - 1, room.marks.center(width), ink)
            return
        text = "@" if is_cursor else room.marks
        rows = [text[start : start + width] for start in range(0, len(text), width)][:height]
        if width > 1 and height > 1:
            rows = [str(door_number), text[:width]]
        for row, part in enumerate(rows, y):
            poster.write(x, row, part, "Z" if part.isdigit() and paper == "k" else ink)


def _draw_word(poster: Poster, x: int, y: int, word: str) -> None:
    """Draw a word in the colour that its tile has on a board."""
    poster.fill(x, y, len(word), 1, "K" if word in NOUNS else "O" if word in TRAITS else "W")
    poster.write(x, y, word, "k")


def _storeys_of(block: Block) -> int:
    return ceil(len(block.rooms) / _MOST_IN_A_ROW) if block.storey else 1


def _per_row(block: Block) -> int:
    return ceil(len(block.rooms) / _storeys_of(block))


def _width_of(block: Block, room_width: int) -> int:
    inside = max(_per_row(block) * (room_width + 1) - 1, len(block.name))
    return inside + (2 if block.side == "tower" else 1)


def _side_widths(blocks: Sequence[Block], room_width: int) -> list[int]:
    """Return how wide the left wings, the tower and the right wings are, above the ground."""
    above = [block for block in blocks if block.storey]
    return [
        max((_width_of(block, room_width) for block in above if block.side == side), default=0)
        for side in _COLOURS
    ]
