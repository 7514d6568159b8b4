from collections import Counter

import pytest
from hypothesis import given

from rodents_tui.core import (
    Chance,
    Coin,
    Collected,
    Compacted,
    Corrected,
    Door,
    Dropped,
    Evicted,
    Flag,
    FlagTaken,
    Game,
    Key,
    Level,
    LevelError,
    Moved,
    Outcome,
    Pellet,
    Position,
    Room,
    Unlocked,
    Wanderer,
    room_text,
)
from tests.core.fuse import FUSED
from tests.core.rooms import at, game_of, levels, move_strings


def test_a_new_piece_has_its_error_corrected_and_later_pieces_still_update():
    game = Game(FUSED)
    assert game.play("w") == [Corrected(Position(2, 0), "Fuse at 2,0: heat 99 was reset to 0")]
    assert (at(game, 2).heat, at(game, 3).cooldown) == (0, 4)
    assert game.play("w") == []
    assert at(game, 2).heat == 1


@pytest.mark.parametrize(
    ("row", "moves", "outcome"),
    [
        ("PF", "r", Outcome.FLAG_TAKEN),
        ("PBo", "r", Outcome.PADS_COVERED),
        ("P*H", "w", Outcome.RODENTS_EVICTED),
        ("PH", "w", Outcome.CAUGHT),
        ("P.O", "rl", None),
        ("P.", "r", None),
    ],
)
def test_an_outcome_carries_its_reason(row, moves, outcome):
    assert game_of(row, moves=moves).outcome is outcome


def test_an_unplayable_level_is_refused_with_its_cause():
    with pytest.raises(LevelError, match="unknown character '!' at 1,0"):
        Game(Level(("P!",)))


def census(game):
    return Counter((type(piece), piece.position) for piece in game.board.changeable())


def told(event):
    """Return the pieces that an event says have gone, and those it says have come."""
    here = event.position
    match event:
        case Moved():
            return [(event.kind, event.source)], [(event.kind, here)]
        case Dropped():
            return [], [(Pellet, here)]
        case Collected():
            return [(Coin, here)], []
        case FlagTaken():
            return [(Flag, here)], []
        case Unlocked():
            return [(Key, event.source), (Door, here)], []
        case Compacted():
            return [(event.kind, event.source)], []
        case Evicted():
            return [(event.kind, here), (Pellet, here)], []
    return [], []


@given(levels(), move_strings)
def test_no_piece_appears_moves_or_vanishes_without_an_event(level, moves):
    game = Game(level)
    expected = census(game)
    for action in moves:
        for gone, come in map(told, game.play(action)):
            expected.subtract(gone)
            expected.update(come)
        assert expected == census(game)


@given(levels(), move_strings, move_strings)
def test_a_restored_game_goes_on_exactly_as_the_original(level, first, then):
    game, copy = Game(level), Game(level, seed=1)
    game.play_all(first)
    copy.restore(game.capture())
    assert copy.play_all(then) == game.play_all(then)
    assert copy.capture() == game.capture()


@pytest.mark.parametrize(
    ("rows", "cells"),
    [(("...#P", ".R.##", "...##"), 9), (("R.#P", "..##"), 4), (("R##P", "#.##"), 2)],
    ids=["open", "corner", "between two walls"],
)
def test_a_wanderer_picks_evenly(rows, cells):
    game, tries = game_of(*rows), 500 * cells
    start, ends = game.capture(), Counter()
    for _ in range(tries):
        chance = game.chance.state
        game.restore(start)
        game.chance.state = chance
        game.play("w")
        ends[game.board.find(Wanderer)[0].position] += 1
    assert len(ends) == cells
    assert all(430 < count < 570 for count in ends.values())  # Over three standard deviations.


def test_chance_is_splitmix64():
    chance = Chance(0)
    assert [chance.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_seed_gives_the_same_game_in_every_version():
    game = Game(Room(3, 5, 4).level(), seed=7)
    game.play_all("plpuw")
    assert room_text(game).splitlines() == [
        "R . R R .",
        ". . . . .",
        ". . . * *",
        "4 rodents left to evict.",
    ]
