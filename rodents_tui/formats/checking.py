"""Everything that can be found wrong with a level without searching it."""

from rodents_tui.core import Coin, Corrected, Game, Level, Status
from rodents_tui.formats.errors import FormatError
from rodents_tui.formats.level_table import SOLUTIONS
from rodents_tui.formats.moves import parse_moves


def problems(level: Level) -> list[str]:
    """Return what `check` lists: the level's errors, its warnings, and solutions that fail."""
    errors = level.errors()
    found = errors + (level.warnings() if level.rows else [])
    if not errors:
        for key in SOLUTIONS:
            if getattr(level, key) and (failure := _failure(level, key)):
                found.append(f"the stored {key} {failure}")
    return found


def play_out(game: Game, moves: str) -> list[str]:
    """Play plain moves until they run out or the game ends; return the update errors caught."""
    caught = []
    for move in moves:
        if game.outcome:
            break
        caught += [event.message for event in game.play(move) if isinstance(event, Corrected)]
    return caught


def _failure(level: Level, key: str) -> str:
    game = Game(level)
    try:
        play_out(game, parse_moves(getattr(level, key)))
    except FormatError as error:
        return f"cannot be read: {error}"
    if game.status is not Status.WON:
        ending = "the player is caught on" if game.outcome else "the game is not over after"
        return f"does not win: {ending} move {game.moves}"
    if key == "solution_all_coins" and game.coins < level.count(Coin):
        return f"takes only {game.coins} of {level.count(Coin)} coins"
    return ""
