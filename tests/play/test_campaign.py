import random

import pytest

from rodents_tui.core import Coin
from rodents_tui.formats.campaign import campaign_level, campaign_size
from rodents_tui.play.campaign import Building
from rodents_tui.play.text.endings import inspectors_report, last_word
from rodents_tui.store.codec import level_id
from rodents_tui.store.results import Win

NUMBERS = range(1, campaign_size() + 1)
IDS = {number: level_id(campaign_level(number)) for number in NUMBERS}


def cleared(numbers, *, all_coins=False):
    return Building({IDS[number]: Win("r" * 99, all_coins=all_coins) for number in numbers})


def open_names(building):
    return {area.chapter.name[3:] for area in building.areas if building.is_open(area)}


def numbers_of(name):
    return next(area.numbers for area in Building({}).areas if area.chapter.name[3:] == name)


@pytest.mark.parametrize("seed", range(20))
def test_a_floor_opens_at_six_of_the_one_below_or_with_a_win_of_its_own(seed):
    chance = random.Random(seed)
    counts = [chance.choice([0, 0, 1, 5, 6, 8]) for _ in range(6)]
    building = cleared(8 * floor + n + 1 for floor in range(6) for n in range(counts[floor]))
    expected = [below >= 6 or own > 0 for below, own in zip([6, *counts], counts, strict=False)]
    assert list(map(building.is_open, building.floors)) == expected


def test_enter_alone_leads_along_the_route_and_only_into_open_levels():
    visited, number = [], 1
    while number != 66:
        building = cleared(visited, all_coins=True)
        assert building.is_open(building.area_of(number)) and number not in visited
        visited.append(number)
        number = cleared(visited, all_coins=True).following(number)
    assert visited == Building({}).route()
    assert sorted([*visited, 66, 88]) == list(NUMBERS)


def test_a_replay_leads_next_door_and_a_shut_floor_leads_back_to_what_is_left():
    assert cleared(NUMBERS).following(3) == 4
    assert cleared([2, 8]).following(8) == 1
    assert cleared(NUMBERS).following(8) is None


def test_enter_passes_over_a_repeated_lesson_and_nothing_waits_for_it():
    assert cleared(range(1, 66)).following(65) == 67
    assert cleared(NUMBERS).following(65) == 67
    assert cleared(range(1, 67)).following(66) == 67
    five_of_the_lecture_hall = [*range(1, 49), 83, 84, 85, 86, 87]
    assert cleared(five_of_the_lecture_hall).following(87) == 89
    assert "attic" in open_names(cleared(five_of_the_lecture_hall))


def test_wings_open_with_their_floor_and_the_wings_before_them():
    assert open_names(cleared([1, 2])) == {"lobby"}
    assert open_names(cleared([1, 5, 8])) == {"lobby", "mail-room"}
    second = {"lobby", "mail-room", "cafeteria", "library", "greenhouse"}
    assert open_names(cleared(range(1, 7))) == second
    library = numbers_of("library")
    assert open_names(cleared([*range(1, 7), *library])) == second
    assert "print-shop" in open_names(cleared([*range(1, 17), *library]))
    assert not {"print-shop", "lecture-hall", "attic"} & open_names(cleared(range(1, 49)))


@pytest.mark.parametrize("floor", range(1, 6))
def test_a_player_stuck_on_a_floor_has_a_wing_to_go_to(floor):
    building = cleared(range(1, 8 * floor + 1))
    assert any(building.is_open(area) and not area.is_floor for area in building.areas)
    assert building.next_to_clear(8 * floor + 8) > 48


def test_coins_open_the_basement_and_each_one_is_counted_toward_it():
    with_coins = [number for number in range(1, 49) if campaign_level(number).count(Coin)]
    nine, ten = (cleared(with_coins[:count], all_coins=True) for count in (9, 10))
    basement = nine.areas[-1]
    assert nine.how_to_open(basement) == "To open the Basement, hold 10 coins (you have 9)."
    assert "basement" not in open_names(cleared(with_coins))
    assert "the Basement" in ten.news_since(nine, with_coins[9])[0]
    news = cleared([5], all_coins=True).news_since(cleared([5]), 5)
    assert news == ["You hold 1 of the 10 coins that open the Basement."]


def test_the_inspectors_report_what_is_really_cleared():
    partly = inspectors_report(cleared([*range(1, 23), 48]))
    assert "pass 2 of the 6 floors" in partly and "25 rooms" in partly
    assert "spotless" not in partly
    assert "six spotless floors" in inspectors_report(cleared(range(1, 49)))
    assert "silent" in inspectors_report(cleared(NUMBERS))


def test_loves_and_fears_open_together_with_the_lecture_hall_and_come_before_the_top_floor():
    route, visited = Building({}).route(), []
    for number in route[: route.index(48)]:
        visited.append(number)
        names = open_names(cleared(visited))
        assert ("student-union" in names) == ("lecture-hall" in names)
    assert set(numbers_of("student-union")) <= set(visited)


def test_the_first_room_of_the_finale_lets_the_rules_loose_and_the_last_settles_them():
    first, *_, last = numbers_of("loose-ends")
    before, loose, settled = (cleared(range(1, end)) for end in (first, first + 1, last + 1))
    assert [each.are_rules_loose for each in (before, loose, settled)] == [False, True, False]
    assert "rules are loose" in loose.news_since(before, first)[0]
    assert cleared(range(1, first + 2)).news_since(loose, first + 1) == []


def test_the_last_word_counts_the_rooms_that_are_left():
    assert last_word(cleared(NUMBERS[2:])).endswith("Stragglers remain in 2 rooms.")
    assert last_word(cleared(NUMBERS)).endswith("No rodent stays behind.")


def test_the_report_counts_the_rooms_left_off_the_floors():
    assert f"{len(NUMBERS) - 48} rooms still" in inspectors_report(cleared(range(1, 49)))
