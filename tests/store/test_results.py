from itertools import permutations

from rodents_tui.core import Level
from rodents_tui.store.codec import level_id
from rodents_tui.store.results import Records, Win

LEVEL = Level(("P....c.F",))


def test_the_best_win_is_the_player_s_own_shortest_and_keeps_any_coins(store):
    for win in Win("rrrrr", all_coins=True), Win("rrr", seed=2**64 - 1), Win("r", assisted=True):
        store.results.record(LEVEL, win)
    assert store.results.best(LEVEL) == Win("rrr", seed=2**64 - 1, all_coins=True)
    assert store.results.all() == {level_id(LEVEL): store.results.best(LEVEL)}


def test_moves_pushes_and_coins_are_three_records_in_whatever_order_they_come(store):
    short, gentle, rich = Win("rr", 2), Win("rrrr", 1), Win("rrrrr", 3, all_coins=True)
    beaten = [Win("rrrrrr", 1, all_coins=True), Win("r", 0, assisted=True)]
    orders = enumerate(permutations([short, gentle, rich, *beaten]))
    store.results.record_all(
        (Level(LEVEL.rows, seed=seed), win) for seed, wins in orders for win in wins
    )
    found = list(store.results.all_records().values())
    assert found == [Records(short, gentle, Win("rrrrr", 3))] * 120


def test_a_level_never_won_has_no_records(store):
    assert (store.results.records(LEVEL), store.results.best(LEVEL)) == (Records(), None)
