"""Random small levels with verbs, and a comparison of the solver with the plainest search."""

import random
from dataclasses import replace

from rodents_tui.core import Action, Game, Level, Status
from rodents_tui.solver import Result, solve
from rodents_tui.solver.budget import Budget
from rodents_tui.solver.general.best_first import BestFirst

PIECES = {"RAT": "H", "VOLE": "V", "BOX": "B", "RUG": "u", "GOO": "g", "KEY": "K", "ME": "P"}
TRAITS = "WIN WIN PUSH STOP HUNT FLEE BAIT MOVE SINK KILL YOU OPEN SHUT".split()  # noqa: SIM905
TOO_BIG = "too big"


def verb_room(seed):
    """Return a room under some fixed sentences. Most have a sentence that can be made or broken."""
    chance = random.Random(seed)
    nouns = chance.sample(sorted(PIECES), 3)

    def with_verb():
        return [chance.choice(nouns), chance.choice(["LOVES", "FEARS"]), chance.choice(nouns)]

    def with_is(predicate=None):
        return [chance.choice(nouns), "IS", predicate or chance.choice(TRAITS + nouns)]

    sentences = [with_verb(), with_is("WIN"), chance.choice([with_verb, with_is, with_is])()]
    chance.shuffle(sentences)
    loose = sentences.pop()
    if "ME" in nouns:
        sentences.append(["ME", "IS", "YOU"])
    width, height = chance.choice([(4, 2), (5, 2), (3, 3), (4, 3)])
    cells = ["."] * (width * height)
    first = chance.randrange(height) * width + chance.randrange(width - 2)
    cells[first : first + 3] = loose
    if chance.random() < 0.5:
        moved, free = first + chance.randrange(3), chance.randrange(len(cells))
        cells[moved], cells[free] = cells[free], cells[moved]
    extras = chance.choices("#TDc*BKrS", k=chance.randrange(2))
    for symbol in ["P", *(PIECES[noun] for noun in nouns if noun != "ME"), *extras]:
        cell = chance.choice([n for n, held in enumerate(cells) if held == "."])
        cells[cell] = symbol
    rows = [cells[y * width : (y + 1) * width] for y in range(height)]
    fixed = [" ".join(sentence) + "\n_" for sentence in sentences]
    text = "\n".join([*fixed, *map(" ".join, rows)])
    return Level.from_grid(text, pellets=chance.choice([0, 0, 0, 1]), cooldown=2)


def fewest_moves(level, most_states):
    """Search with whole captured games as keys. Return None for no win, or `TOO_BIG`."""
    game = Game(level)
    layer, depth = [game.capture()], 0
    seen = set(layer)
    while layer and len(seen) <= most_states:
        states, layer, depth = layer, [], depth + 1
        for state in states:
            game.restore(state)
            for action in Action:
                game.play(action)
                if game.status is Status.WON:
                    return depth
                after = replace(game.capture(), moves=0, pushes=min(game.pushes, 1))
                if not game.outcome and after not in seen:
                    seen.add(after)
                    layer.append(after)
                game.take_back()
    return TOO_BIG if layer else None


def agrees(level, length):
    """Do the solver's searches all agree with a length from `fewest_moves`?"""
    shortest, some = solve(level, shortest=True), solve(level)
    game = Game(level)
    steps = BestFirst(game, all_coins=False).search(game.capture(), {}, Budget())
    alone = next(answer for answer in steps if answer is not None)
    if length is None:
        return shortest.result is some.result is Result.UNSOLVABLE and alone.moves is None
    if not (shortest.moves and some.moves and alone.moves):
        return False
    return len(shortest.moves) == length and (len(some.moves) == length or not some.shortest)


def comparisons(count, most_states):
    """Yield `count` levels that are small enough, each with its par and whether all agree."""
    seed = 0
    while count:
        level, seed = verb_room(seed), seed + 1
        length = fewest_moves(level, most_states)
        if length != TOO_BIG:
            count -= 1
            yield level, length, agrees(level, length)
