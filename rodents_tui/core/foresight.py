"""What the next turn may bring, found without playing it for good."""

from __future__ import annotations

from rodents_tui.core.action import Action
from rodents_tui.core.characters import Hunter, Wanderer
from rodents_tui.core.events import Killed
from rodents_tui.core.game import Game
from rodents_tui.core.geometry import Position

# The player moves one cell and a hunter one, so a hunter farther than this is no threat yet.
_STRIKING_DISTANCE = 2


def fatal_actions(game: Game) -> set[Action]:
    """Return the actions after which a hunter would catch the player in this same turn."""
    x, y = game.player.position
    if game.outcome or not any(
        max(abs(hunter.position.x - x), abs(hunter.position.y - y)) <= _STRIKING_DISTANCE
        for hunter in game.board.find(Hunter)
    ):
        return set()
    fatal = set()
    now = game.capture()
    for action in Action:
        events = game.play(action)
        game.restore(now)
        if any(isinstance(event, Killed) and issubclass(event.kind, Hunter) for event in events):
            fatal.add(action)
    return fatal


def wanderer_reach(game: Game) -> set[Position]:
    """Return every cell where a wanderer could end the next turn, as the board stands."""
    wanderers = {wanderer.position for wanderer in game.board.find(Wanderer)}
    around = {(x + dx, y + dy) for x, y in wanderers for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    return set(filter(game.board.is_open, map(Position._make, around)))
