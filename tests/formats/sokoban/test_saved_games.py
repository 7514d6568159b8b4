import random
from collections import Counter

from rodents_tui.core import Game, Level, Status
from rodents_tui.formats.sokoban.saved_games import ReplayBoard


def test_the_quick_judge_agrees_with_the_core():
    chance = random.Random(1)
    verdicts = Counter()
    for _ in range(1500):
        cells = [chance.choice("PPp"), *chance.choices(".# BoO", [9, 1, 1, 3, 1, 1], k=11)]
        chance.shuffle(cells)
        rows = tuple("".join(cells[at : at + 4]) for at in (0, 4, 8))
        moves = "".join(chance.choices("udlr", k=25))
        game = Game(Level(rows, push_limit=1))
        game.play_all(moves)
        score = (game.moves, game.pushes) if game.status is Status.WON else None
        assert ReplayBoard(rows).score(moves) == score, (rows, moves)
        verdicts[game.status] += 1
    assert verdicts[Status.WON] > 30
