"""The whole building: its plan, and what the wings and the basement hold."""

from importlib.resources import files

import pytest

from rodents_tui.core import Coin, Game, Status, Word
from rodents_tui.core.words import TRAITS
from rodents_tui.formats import load, parse_moves
from rodents_tui.formats.campaign import chapters
from rodents_tui.play.campaign import PLAN, Building
from rodents_tui.store.codec import level_id

LEVELS = load("campaign").levels


def needing(rule):
    return [level for level in LEVELS if rule in level.about]


def test_every_chapter_has_a_site_a_title_and_a_story():
    assert {chapter.name for chapter in chapters()} == {site.chapter for site in PLAN}
    for chapter in chapters():
        assert chapter.title and 0 < len(chapter.story) <= 150, chapter.name


def test_no_title_hint_map_or_trick_is_used_twice():
    folder = files("rodents_tui") / "campaign"
    tricks = {
        line
        for entry in folder.iterdir()
        for line in entry.read_text(encoding="utf-8").splitlines()
        if line.startswith("# Trick: ")
    }
    assert len(tricks) == len(LEVELS)
    hints = [level.hint for level in LEVELS if level.hint]
    for names in [level.title for level in LEVELS], hints, list(map(level_id, LEVELS)):
        assert len(set(names)) == len(names)


def test_there_are_a_hundred_levels_and_twelve_need_voles_to_flee():
    assert len(LEVELS) >= 100
    assert len(needing("flee")) >= 12


def test_thirty_word_levels_use_ten_traits_and_in_ten_a_rodent_must_push_a_word():
    worded = [level for level in LEVELS if level.has_words]
    assert len(worded) >= 30
    assert len({text for level in worded for _, text in level.words()} & TRAITS.keys()) >= 10
    assert len(needing("rodent-word")) >= 10


def test_the_basement_has_ten_long_levels_and_the_floors_have_coins_to_spare_for_it():
    building = Building({})
    (basement,) = (area for area in building.areas if area.site.coins)
    pars = [len(parse_moves(level.solution)) for level in basement.chapter.levels]
    assert len(pars) >= 10 and min(pars) >= 35
    coins = sum(level.count(Coin) for floor in building.floors for level in floor.chapter.levels)
    assert coins >= 1.5 * basement.site.coins


def test_every_hard_room_past_the_attic_has_further_hints():
    for level in LEVELS[99:]:
        assert level.lesson or 1 <= len(level.more_hints) <= 2, level.title


@pytest.mark.parametrize(("room", "original"), [(2, 3), (3, 1), (4, 52), (5, 19), (6, 5)])
def test_a_room_that_comes_back_has_its_old_pieces_but_needs_another_win(room, original):
    now, then = Building({}).finale.chapter.levels[room - 1], LEVELS[original - 1]
    assert (now.scenery, now.pellets, now.cooldown) == (then.scenery, then.pellets, then.cooldown)
    assert now.kinds() - {Coin, Word} == then.kinds() - {Coin}
    game = Game(now)
    game.play_all(parse_moves(then.solution))
    assert game.status is not Status.WON


def test_a_hunter_must_push_within_the_first_five_levels_that_enter_leads_to():
    assert any("hunter-push" in LEVELS[number - 1].about for number in Building({}).route()[:5])
