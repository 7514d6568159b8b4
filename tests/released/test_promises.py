"""A program written against the first release keeps working. The data here was made by it."""

import doctest
import json
from pathlib import Path

import pytest

from rodents_tui.core import Game, Level
from tests.released.games import digests
from tests.released.surface import surface

HERE = Path(__file__).parent
RELEASED = json.loads((HERE / "surface.json").read_text(encoding="utf-8"))
NOW = surface()


def takes_every_call(old, new):
    """Are the old parameters all there, in order, with any new ones after them and optional?"""
    positional = [[each for each in side if each[1] != "KEYWORD_ONLY"] for side in (old, new)]
    is_in_order = all(a[:2] == b[:2] for a, b in zip(*positional, strict=False))
    was_optional = {name: optional for name, _, optional in old}
    return (
        is_in_order
        and was_optional.keys() <= {name for name, _, _ in new}
        and all(optional or not was_optional.get(name, True) for name, _, optional in new)
    )


@pytest.mark.parametrize("name", RELEASED)
def test_a_public_name_keeps_its_signature(name):
    old, new = RELEASED[name], NOW[name]
    assert takes_every_call(old.get("parameters") or [], new.get("parameters") or [])
    assert old.get("values", {}).items() <= new.get("values", {}).items()
    assert set(old.get("bases", ())) <= set(new.get("bases", ()))
    for member, parameters in old.get("members", {}).items():
        assert member in new["members"]
        assert not parameters or takes_every_call(parameters, new["members"][member]), member


def test_a_changed_signature_is_noticed():
    a, b = ["a", "POSITIONAL_OR_KEYWORD", False], ["b", "POSITIONAL_OR_KEYWORD", True]
    assert takes_every_call([a], [a, b])
    assert not any(takes_every_call([a, b], new) for new in ([a], [b, a], [a, [*b[:2], False]]))


def test_a_game_keeps_its_attributes():
    game = Game(Level.from_map("P"))
    names = "level board player chance moves pushes coins switch_on pellets_left outcome"
    assert [name for name in names.split() if not hasattr(game, name)] == []


@pytest.mark.parametrize("page", ["api.txt", "solver.txt"])
def test_the_released_examples_run_unchanged(page):
    failed, tried = doctest.testfile(str(HERE / page), module_relative=False, encoding="utf-8")
    assert failed == 0 < tried


def test_seeded_games_have_the_same_events_in_the_same_order():
    assert digests() == json.loads((HERE / "games.json").read_text(encoding="utf-8"))
