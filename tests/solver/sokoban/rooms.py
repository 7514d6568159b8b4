"""Small Sokoban rooms, and the truth about them from playing every move on the core."""

import random
from collections import defaultdict, deque

from rodents_tui.core import Game, Level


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


def explore(game):
    """Return every unfinished state the game can reach, with its fewest moves to win or None."""

    def key(state):
        places = tuple((piece.kind, piece.position) for piece in state.pieces)
        return places, state.outcome

    start = game.capture()
    states, sources, waiting = {key(start): start}, defaultdict(list), [start]
    while waiting:
        state = waiting.pop()
        for move in "udlr":
            game.restore(state)
            game.play(move)
            after = game.capture()
            sources[key(after)].append(key(state))
            if key(after) not in states:
                states[key(after)] = after
                if not after.outcome:
                    waiting.append(after)
    game.restore(start)

    distances = {place: 0 for place, state in states.items() if state.outcome}
    queue = deque(distances)
    while queue:
        place = queue.popleft()
        for source in sources[place]:
            if source not in distances:
                distances[source] = distances[place] + 1
                queue.append(source)
    return [(state, distances.get(place)) for place, state in states.items() if not state.outcome]


def wins(game, moves):
    """Do the moves win, with the last of them and no sooner? Leaves the game as it was."""
    start = game.capture()
    game.play_all(moves[:-1])
    too_soon = game.outcome
    game.play_all(moves[-1:])
    won = game.outcome
    game.restore(start)
    return bool(won and not too_soon)
