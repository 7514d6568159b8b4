"""A program written against an earlier release keeps working."""

import doctest
import json
from pathlib import Path

import pytest

from rodents_tui.core import Game, Level
from tests.released.campaign import described_level, released_levels
from tests.released.commands import flags_of, json_of
from tests.released.games import digests, word_digests
from tests.released.surface import surface
from tests.third_party import NO_GYMNASIUM

HERE = Path(__file__).parent
NOW = surface()


def recorded(name):
    return json.loads((HERE / name).read_text(encoding="utf-8"))


SURFACES = {release: recorded(f"{release}/surface.json") for release in ("first", "second")}


def only_what_was_there(new, old):
    """Return some JSON without the fields that have been added since."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {name: only_what_was_there(new[name], old[name]) for name in new if name in old}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(only_what_was_there, new, old))
    return new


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


@pytest.mark.parametrize(
    ("release", "name"), [(release, name) for release in SURFACES for name in SURFACES[release]]
)
def test_a_public_name_keeps_its_signature(release, name):
    old, new = SURFACES[release][name], NOW[name]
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


@pytest.mark.parametrize(
    "page", sorted(path.relative_to(HERE).as_posix() for path in HERE.glob("*/*.txt"))
)
def test_the_released_examples_run_unchanged(page):
    if page.endswith("bots.txt"):
        pytest.importorskip("gymnasium", reason=NO_GYMNASIUM)
    failed, tried = doctest.testfile(str(HERE / page), module_relative=False, encoding="utf-8")
    assert failed == 0 < tried


def test_seeded_games_have_the_same_events_in_the_same_order():
    assert digests() == recorded("first/games.json")


def test_seeded_word_games_have_the_same_events_in_the_same_order():
    assert word_digests() == list(recorded("second/word_games.json").values())


@pytest.mark.parametrize(("subcommand", "flags"), recorded("second/flags.json").items())
def test_a_command_keeps_its_flags(subcommand, flags):
    assert set(flags) <= set(flags_of(subcommand))


@pytest.mark.parametrize("command", recorded("second/commands.json"))
def test_a_command_keeps_its_json_and_its_exit_status(command):
    old = recorded("second/commands.json")[command]
    assert only_what_was_there(json_of(command), old) == old


def test_only_an_added_field_is_passed_over():
    old = {"events": [{"type": "Moved"}]}
    assert only_what_was_there({"events": [{"type": "Moved", "new": 1}]}, old) == old
    for new in ({}, {"events": []}, {"events": [{"type": "Killed"}]}):
        assert only_what_was_there(new, old) != old


@pytest.mark.parametrize("source", recorded("second/gym.json"))
def test_the_environment_keeps_its_channels_shape_and_episodes(source):
    """A new piece or word may add a channel, but only after the released ones."""
    pytest.importorskip("gymnasium", reason=NO_GYMNASIUM)
    from tests.released.environment import described_environment

    old, new = recorded("second/gym.json")[source], described_environment(source)
    added = new["channels"][len(old["channels"]) :]
    rows, columns, channels = old["shape"]
    old["channels"] += added
    old["shape"] = [rows, columns, channels + len(added)]
    assert new == old


def test_campaign_levels_keep_their_numbers_maps_and_settings():
    levels = {str(n): described_level(level) for n, level in enumerate(released_levels(), start=1)}
    assert json.loads(json.dumps(levels)) == recorded("second/campaign.json")
