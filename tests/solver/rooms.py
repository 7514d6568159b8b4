"""Random small rooms, and the plainest possible search of them on the core."""

import random
from dataclasses import replace
from pathlib import Path

from rodents_tui.core import LEGEND, Action, Coin, Game, Level, Player, Status, Wanderer
from rodents_tui.formats import load
from rodents_tui.solver.packed.terrain import KNOWN

PACKED = "".join(
    symbol for symbol, kinds in LEGEND.items() if kinds and set(kinds) <= KNOWN - {Player, Wanderer}
)
"""Every character that the packed rules claim to play. A new claim is tested by being made."""
MIXES = [
    PACKED + "BH#",
    "HHH**TB",
    "BKKDDFc#",
    "BBoOTrbS",
    "HBKDrS*c",
    "OOK#",
    "HTTBboc",
]


def deep_level(title):
    """Return one of the word levels in deep-words.toml."""
    pack = load(Path(__file__).with_name("deep-words.toml"))
    return next(level for level in pack.levels if level.title == title)


def room(seed, cells=12, pieces=5):
    """Return a room of at most that many cells, with any kind of piece but a wanderer."""
    chance = random.Random(seed)
    width = chance.randint(2, 5)
    height = max(1, cells // width - chance.randint(0, 1))
    count = min(chance.randint(2, pieces), width * height - 1)
    symbols = [chance.choice("PPPPPp"), *chance.choices(chance.choice(MIXES), k=count)]
    symbols += "." * (width * height - len(symbols))
    chance.shuffle(symbols)
    text = "".join(symbols)
    return Level(
        tuple(text[y * width : (y + 1) * width] for y in range(height)),
        pellets=chance.choice([0, 0, 1, 1, 2, None]),
        cooldown=chance.choice([1, 2, 3, 11]),
        start_cooldowns=tuple(chance.choice([0, 0, -3, 2]) for _ in range(text.count("T"))),
        push_limit=chance.choice([None, None, 1, 2]),
    )


def exhaust(game, limit, all_coins=False):
    """Return the length of a shortest win, None if there is none, or "too big"."""

    def key(state):
        pieces = sorted((p.position, p.kind.__name__, p.extras) for p in state.pieces)
        return replace(state, pieces=tuple(pieces), moves=0, pushes=min(state.pushes, 1))

    layer = [game.capture()]
    game = Game(game.level)
    seen, depth = {key(layer[0])}, 0
    while layer:
        depth += 1
        states, layer = layer, []
        for state in states:
            for action in Action:
                game.restore(state)
                game.play(action)
                if game.status is Status.WON and not (all_coins and game.board.count(Coin)):
                    return depth
                if not game.outcome and (name := key(after := game.capture())) not in seen:
                    seen.add(name)
                    layer.append(after)
            if len(seen) > limit:
                return "too big"
    return None
