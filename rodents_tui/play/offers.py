"""The commands that a game's key bar offers, the most needed first."""

from __future__ import annotations

from rodents_tui.core import TrashCompactor
from rodents_tui.play.messages import Offer
from rodents_tui.play.session import Session


def game_offers(session: Session, hint: str, *, can_look_around: bool) -> list[Offer]:
    """Return those that are of use in this level. `hint` is what the hint key would do now."""
    game, stage = session.game, session.stage
    is_puzzle, is_live = stage.allows_undo, stage.origin and stage.origin.tick
    has_rodents = session.has_rodents
    has_you = bool(game.players)
    may_change = has_rodents or game.has_words or game.board.count(TrashCompactor)
    offers = [
        ("left up down right", "move", has_you and not is_live),
        ("confirm", "pause", is_live),
        ("look", "look around", can_look_around),
        ("drop", "pellet", has_you and game.level.pellets != 0),
        ("wait", "wait", may_change and (has_you or session.waiting_changes_anything())),
        ("rest", "rest", not (is_puzzle or is_live)),
        ("undo", "undo", is_puzzle),
        ("restart", "restart", True),
        ("hint", hint, True),
        ("help", "help", True),
        ("back", "back", True),
        ("quit", "quit", True),
        ("redo", "redo", is_puzzle),
        ("marks", "marks", has_rodents),
        ("larger", "larger", True),
        ("smaller", "smaller", True),
    ]
    return [(command, label) for command, label, applies in offers if applies]
