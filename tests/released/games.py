"""Seeded games, each boiled down to a digest of its events and counters."""

import hashlib
import random

from rodents_tui.core import Game, Level

BATCHES, GAMES = 10, 40
NOUNS = [
    "ME",
    "RAT",
    "VOLE",
    "FOOD",
    "BOX",
    "KEY",
    "DOOR",
    "WALL",
    "FLAG",
    "COIN",
    "FIRE",
    "GOO",
    "TRAP",
    "FERN",
    "RUG",
]
TRAITS = [
    "YOU",
    "WIN",
    "STOP",
    "PUSH",
    "HUNT",
    "FLEE",
    "BAIT",
    "OPEN",
    "SHUT",
    "MOVE",
    "KILL",
    "SINK",
    "HOT",
    "MELT",
]


def transcript(seed):
    draw = random.Random(seed).random  # The one method whose results no Python version may change.

    def pick(choices):
        return choices[int(draw() * len(choices))]

    width, height = pick(range(2, 7)), pick(range(1, 6))
    cells = [pick("..........#BBrbKDcFST*RHoO") for _ in range(width * height)]
    cells[pick(range(len(cells)))] = "P"
    rows = tuple("".join(cells[y * width : (y + 1) * width]) for y in range(height))
    level = Level(rows, pellets=pick([0, 2, None]), cooldown=3, push_limit=pick([None, 1, 2]))
    game = Game(level, seed)
    events = [game.play(pick("udlrudlrpw")) for _ in range(15)]
    return repr([events, game.board.rows(), game.moves, game.pushes, game.coins, game.outcome])


def word_transcript(seed):
    """Return a game on a grid that starts with three sentences, over loose words and pieces."""
    draw = random.Random(seed).random

    def pick(choices):
        return choices[int(draw() * len(choices))]

    rows = [[pick(NOUNS), "IS", pick(TRAITS + NOUNS), ".", "."] for _ in range(3)]
    rows += [[pick([*"......#BKDFHVfgc*", "IS", pick(TRAITS)]) for _ in range(5)] for _ in range(3)]
    rows[3][pick(range(5))] = "P"
    game = Game(Level.from_grid("\n".join(map(" ".join, rows)), pellets=1), seed)
    events = [game.play(pick("udlrudlrpw")) for _ in range(15)]
    return repr([events, game.board.cells(), game.sentences, game.moves, game.outcome])


def digests(transcript=transcript):
    texts = (map(transcript, range(n * GAMES, (n + 1) * GAMES)) for n in range(BATCHES))
    return [hashlib.sha256("".join(batch).encode()).hexdigest()[:16] for batch in texts]


def word_digests():
    return digests(word_transcript)
