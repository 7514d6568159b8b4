"""A copy made by `copy.deepcopy` or by `pickle` is independent, and works."""

import copy
import pickle

import pytest

from rodents_tui.core import LEGEND, Game, History, Level, Pack, Position
from tests.core.outside import outside


def through_pickle(thing):
    return pickle.loads(pickle.dumps(thing))


@pytest.mark.parametrize("duplicate", [copy.deepcopy, through_pickle])
def test_a_copy_of_a_history_plays_on_by_itself(duplicate):
    history = History(Game(Level.from_grid("P RUG . IS WIN\n. u . . .")))
    history.game.note = "added by a caller"
    history.play("r")
    twin = duplicate(history)
    twin.play("d")
    assert (twin.game.status, twin.game.note) == ("won", "added by a caller")
    assert (history.game.status, history.game.player.position) == ("playing", Position(1, 0))
    assert twin.undo() and twin.undo()
    assert (twin.game.sentences, history.game.sentences) == ([], ["RUG IS WIN"])


@pytest.mark.parametrize("duplicate", [copy.deepcopy, through_pickle])
def test_a_copy_of_a_board_knows_its_own_pieces(duplicate):
    game = Game(Level.from_map("PB*"))
    board = duplicate(game.board)
    board.remove(board.at(Position(1, 0))[0])
    assert (str(board), str(game.board)) == ("P.*", "PB*")


def test_a_pack_goes_through_pickle_with_its_legends():
    pack = Pack((Level.from_map("PF"), outside("P~.")))
    ours, theirs = through_pickle(pack).levels
    assert (ours, theirs) == pack.levels
    assert (ours.legend is LEGEND, theirs.legend) == (True, pack.levels[1].legend)
