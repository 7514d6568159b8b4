"""Small Sokoban rooms, and the truth about them from playing every move on the core."""

import random
from collections import defaultdict, deque

from rodents_tui.core import Game, Level

WAREHOUSE = (
    "oo..#.....",
    "oo..#.B.B.",
    "oo.....B..",
    "....#.B#B.",
    "#####..B.P",
    "#####.....",
)

FULL_SIZE = (
    "oooo#...#.....#...",
    "oooo#...#..BB..B..",
    "oooo#...B..#..#.B.",
    "oooo..B..#..B.#...",
    "....#.#B.#..B.##.#",
    "#.###.B..B.##B....",
    "#.....#BB..B..#B..",
    "####..#...#.....P.",
    "####..#####...####",
)


def game_of(*rows, **settings):
    return Game(Level(rows, push_limit=1, **settings))


def random_game(seed):
    """Return a small room. Some have spare boxes or too few, and some start solved."""
    chance = random.Random(seed)
    width, height = chance.choice([(4, 3), (4, 4), (5, 3), (3, 5), (5, 4), (7, 2)])
    cells = [(x, y) for y in range(height) for x in range(width)]
    chance.shuffle(cells)
    walls = {cells.pop() for _ in range(chance.randint(0, len(cells) // 4))}
    pads = set(chance.sample(cells, chance.choice([1, 2, 2, 3] if len(cells) <= 13 else [1, 2])))
    player, boxes = _scramble(chance, set(cells), pads, pulls=chance.choice([0, 10, 40, 40, 40]))
    empty = sorted(set(cells) - boxes - {player})
    twist = chance.randrange(10)
    if twist in (0, 1, 2):
        boxes.remove(chance.choice(sorted(boxes)))
    if twist in (1, 2) or (twist in (3, 4) and (len(pads) == 1 or len(cells) <= 13)):
        boxes.add(chance.choice(empty))

    def symbol(cell):
        if cell in walls:
            return chance.choice("# ")
        return ("Pp" if cell == player else "BO" if cell in boxes else ".o")[cell in pads]

    return game_of(*("".join(symbol((x, y)) for x in range(width)) for y in range(height)))


def _scramble(chance, floor, pads, pulls):
    """Wander about, pulling boxes off their pads, so that the room can be won."""
    boxes = set(pads)
    x, y = chance.choice(sorted(floor - boxes))
    for _ in range(pulls):
        dx, dy = chance.choice([(0, 1), (0, -1), (1, 0), (-1, 0)])
        if (x + dx, y + dy) in floor - boxes:
            if (x - dx, y - dy) in boxes:
                boxes ^= {(x - dx, y - dy), (x, y)}
            x, y = x + dx, y + dy
    return (x, y), boxes


def place(state):
    """Return what tells one position from another: not the count of moves."""
    return tuple((piece.kind, piece.position) for piece in state.pieces), state.outcome


def explore(game):
    """Return every unfinished state the game can reach, with its fewest moves to win or None."""
    start = game.capture()
    states, sources, waiting = {place(start): start}, defaultdict(list), [start]
    while waiting:
        state = waiting.pop()
        for move in "udlr":
            game.restore(state)
            game.play(move)
            after = game.capture()
            sources[place(after)].append(place(state))
            if place(after) not in states:
                states[place(after)] = after
                if not after.outcome:
                    waiting.append(after)
    game.restore(start)

    distances = {key: 0 for key, state in states.items() if state.outcome}
    queue = deque(distances)
    while queue:
        key = queue.popleft()
        for source in sources[key]:
            if source not in distances:
                distances[source] = distances[key] + 1
                queue.append(source)
    return [(state, distances.get(key)) for key, state in states.items() if not state.outcome]


def wins(game, moves):
    """Do the moves win, with the last of them and no sooner? Leaves the game as it was."""
    start = game.capture()
    game.play_all(moves[:-1])
    too_soon = game.outcome
    game.play_all(moves[-1:])
    won = game.outcome
    game.restore(start)
    return bool(won and not too_soon)
