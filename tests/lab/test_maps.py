"""The maps of Prog Meth is You that come with the game."""

import csv
from pathlib import Path

import pytest

import rodents_tui
from rodents_tui.core import Coin, Game, Status
from rodents_tui.formats import load, parse_moves

FILES = sorted((Path(rodents_tui.__file__).parent / "lab").glob("*.csv"))
LEVELS = load("lab").levels


def tokens_of(file):
    return list(csv.reader(file.read_text(encoding="ascii").splitlines()))


def game_after(level, moves):
    game = Game(level)
    game.play_all(parse_moves(moves))
    return game


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_a_map_is_one_that_the_course_s_own_game_could_open(file):
    rows = tokens_of(file)
    assert [len(row) for row in rows] == [16] * 14
    assert rows[12][1] == "0"


def test_the_maps_use_all_of_that_game_s_pieces_and_no_others():
    used = {token for file in FILES for row in tokens_of(file) for token in row}
    assert used == set("0WBQPCFKDST")


def test_every_file_is_listed_in_order():
    assert [load(str(file)).levels[0].rows for file in FILES] == [level.rows for level in LEVELS]


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.title)
def test_both_stored_solutions_win_and_only_the_longer_takes_every_coin(level):
    quick = game_after(level, level.solution)
    thorough = game_after(level, level.solution_all_coins)
    assert quick.status is thorough.status is Status.WON
    assert quick.coins < thorough.coins == level.count(Coin)
