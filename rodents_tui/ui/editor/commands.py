"""The keys of the drawing screen, and the words that go with its tools."""

from __future__ import annotations

from rodents_tui.core import Void
from rodents_tui.core.board import OUTSIDE
from rodents_tui.editor.tools import Tool
from rodents_tui.ui.editor.palette import piece_symbols
from rodents_tui.ui.keys import Command

_TOOLS = {
    Tool.PEN: "pen: one cell",
    Tool.TRAIL: "trail: paint as you go",
    Tool.BLOCK: "block: filled rectangle",
    Tool.FRAME: "frame: hollow rectangle",
    Tool.MOVE: "move: carry a piece",
}
DRAWING = {
    "paint": Command(("space",), "paint, or use the tool"),
    "erase": Command(("delete", "backspace"), "erase"),
    "next_piece": Command(("tab",), "next piece"),
    "previous_piece": Command(("shift+tab",), "previous piece"),
    **{
        f"tool:{tool}": Command((str(n),), does) for n, (tool, does) in enumerate(_TOOLS.items(), 1)
    },
    "words": Command(("W",), "words, or back to the pieces"),
    "sentence": Command(("/",), "type words onto the board"),
    "stack": Command(("6",), "stack: paint on top, or replace"),
    "try": Command(("t",), "try the level"),
    "save": Command(("ctrl+s", "f2"), "save"),
    "save_as": Command(("v",), "save under another name"),
    "settings": Command(("e",), "level and pack settings"),
    "size": Command(("g",), "change the map's size"),
    "audit": Command(("i",), "the audit in full"),
    "shortest": Command(("n",), "watch the shortest win"),
    "evidence": Command(("!",), "watch why the audit fails"),
    "levels": Command(("m",), "add, copy, order, delete levels"),
    "previous_level": Command(("[",), "previous level"),
    "next_level": Command(("]",), "next level"),
}


def piece_commands() -> dict[str, Command]:
    """Return a command for each piece. Where a key has another use too, that one wins.

    A piece's key is its character in a map, so that the palette teaches the file format too.
    """
    symbols = piece_symbols()
    commands = {}
    for symbol in symbols:
        key = OUTSIDE if symbol == Void.symbol else symbol
        keys = (key,) if key.lower() in symbols else (key, key.lower())
        commands[f"piece:{symbol}"] = Command(keys, "")
    return commands


# What the two key bars offer, as far as there is room. The first depends on the palette's page.
PAINTING_KEYS = (("left up down right", "move"), ("paint", "paint"), ("erase", "erase"))
PIECE_KEYS = (("next_piece", "piece"), ("words", "words"))
WORD_KEYS = (("words", "pieces"), ("sentence", "type"), ("stack", "stack"))
EDITING_KEYS = (
    ("undo", "undo"),
    ("size", "size"),
    ("audit", "audit"),
    ("redo", "redo"),
    ("larger", "larger"),
    ("smaller", "smaller"),
)
OTHER_KEYS = (
    ("help", "help"),
    ("try", "try"),
    ("save", "save"),
    ("settings", "settings"),
    ("levels", "levels"),
    ("share", "share"),
    ("back", "back"),
    ("quit", "quit"),
    ("save_as", "save as"),
    ("previous_level", "previous level"),
    ("next_level", "next level"),
)

BEFORE_A_STROKE = {
    Tool.PEN: "Painting: {piece}. {pick}, then press {paint} or click.",
    Tool.TRAIL: "Trail: {piece}. Press {paint} to put the pen down, and it paints as you move.",
    Tool.BLOCK: "Filled rectangle: {piece}. Press {paint} at two corners, or drag.",
    Tool.FRAME: "Hollow rectangle: {piece}. Press {paint} at two corners, or drag.",
    Tool.MOVE: "Press {paint} to pick up the piece at the cursor, or drag it.",
}
DURING_A_STROKE = {
    Tool.PEN: "Painting.",
    Tool.TRAIL: "The pen is down. {paint} lifts it; {back} takes the trail back.",
    Tool.BLOCK: "Go to the far corner. {paint} finishes; {erase} clears it all; {back} cancels.",
    Tool.FRAME: "Go to the far corner. {paint} finishes; {erase} clears the rim; {back} cancels.",
    Tool.MOVE: "Carry it to its place. {paint} puts it down; {back} cancels.",
}
