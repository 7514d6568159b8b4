import copy
import importlib
import json
import pickle
import random
import sys

import pytest

from tests.third_party import NO_GYMNASIUM

pytest.importorskip("gymnasium", reason=NO_GYMNASIUM)

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

from rodents_tui.core import PRESETS, Game, Level, LevelError, Pack
from rodents_tui.formats import load, parse_moves, read_pack
from rodents_tui.gym import RodentsEnv
from rodents_tui.gym.environment import ACTIONS
from rodents_tui.gym.observation import Observer
from tests.cli.commands import pack_file
from tests.store import outside
from tests.third_party import ROOT

WORDS = Level.from_grid("RUG IS MOVE\nP u .\n. . F")


def rewards(env, moves):
    return [env.step(ACTIONS.index(move))[1:3] for move in moves]


def cell(env, observation, x, y):
    return {name: int(n) for name, n in zip(env.channels, observation[y, x], strict=True) if n}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "levels", ["campaign", PRESETS["easy"], WORDS], ids=["file", "room", "words"]
)
def test_it_passes_gymnasium_s_own_check(levels):
    check_env(gymnasium.make("Rodents-v0", levels=levels).unwrapped)


def test_every_campaign_solution_wins():
    env = gymnasium.make("Rodents-v0", levels=load("campaign"))
    for number, level in enumerate(load("campaign").levels, 1):
        assert env.reset(options={"level": number})[1]["level"] == number
        *_, (reward, is_over) = rewards(env, parse_moves(level.solution))
        assert is_over and reward > 0


def test_rewards_are_as_documented():
    env = RodentsEnv(Level.from_map("PBo.\n.Bo.\n...."))
    env.reset()
    assert rewards(env, "rr") == [(0.9, False), (-1.1, False)]
    env.reset()
    assert rewards(env, "rldrr") == [(0.9, False), *[(-0.1, False)] * 2, (10.9, True), (0, True)]
    env = RodentsEnv(Level.from_map("PH"))
    env.reset()
    assert rewards(env, "w") == [(-10.1, True)]


def test_an_observation_holds_pieces_and_counters_and_is_padded():
    small = Level.from_map("pST", pellets=2, start_cooldowns=(5,))
    env = RodentsEnv(Pack((small, WORDS)))
    first, _ = env.reset(options={"level": 1})
    env.step(ACTIONS.index("p"))
    after, *_ = env.step(ACTIONS.index("r"))
    counters = {"switch on": 1, "pellets left": 1}
    assert cell(env, first, 0, 0) == {"Player": 1, "Pad": 1, "pellets left": 2}
    assert cell(env, after, 0, 0) == {"Player": 1, "Pad": 1, "Pellet": 1, **counters}
    assert cell(env, after, 2, 0) == {"TrashCompactor": 1, "cooldown": 3, **counters}
    assert cell(env, after, 0, 2) == {"Void": 1, **counters}
    words, _ = env.reset(options={"level": 2})
    assert [cell(env, words, 1, y) for y in range(3)] == [{"IS": 1}, {"Rug": 1, "facing": 4}, {}]


def test_pieces_from_another_package_have_channels_after_ours():
    env = RodentsEnv(outside.LEVEL)
    env.reset()
    assert env.channels == (*RodentsEnv(WORDS).channels, "Crate", "Diary")
    assert cell(env, env.step(0)[0], 4, 1) == {"other": 1}


def recorded_levels(name, folder):
    lines = (ROOT / "tests" / "core" / "cases" / f"{name}.jsonl").read_text(encoding="utf-8")
    tables = [json.loads(line)["level"] for line in lines.splitlines()[::5]]
    return read_pack(pack_file(folder, *tables).read_text(encoding="utf-8")).levels


@pytest.mark.parametrize("name", ["hunters", "push", "words"])
def test_an_observation_kept_up_to_date_is_the_same_as_a_fresh_one(name, tmp_path):
    chance = random.Random(1)
    for level in *recorded_levels(name, tmp_path), PRESETS["easy"].level(), outside.LEVEL:
        game, kept, fresh = Game(level), Observer([level]), Observer([level])
        kept.start(game)
        for action in chance.choices(ACTIONS, k=25):
            game.play(action)
            assert np.array_equal(kept.after_turn(game), fresh.start(game)), level


def test_wanderers_follow_the_seed_and_nothing_that_a_bot_sees_gives_it_away():
    level = Level(("R.......",) * 4 + ("########", "P......."))
    env = RodentsEnv(level, "ansi")

    def future(seed):
        observation, info = env.reset(seed=seed)
        rewards(env, "w" * 9)
        return (observation.tobytes(), info), env.render()

    (seen, one), (also_seen, other), following = future(1), future(2), future(None)
    assert seen == also_seen
    assert future(1)[1] == one != other != following[1]
    copy = Game(level, seed=1)
    copy.play_all("w" * 9)
    assert str(copy.board) != one


def test_rendering():
    assert RodentsEnv(Level.from_map("P.F"), "ansi").render() == "P.F"
    assert RodentsEnv(WORDS, "ansi").render().startswith("RUG IS MOVE\n")
    assert RodentsEnv(Level.from_map("P.F"), "rgb_array").render().shape == (16, 48, 3)


def test_a_broken_level_keeps_its_number_and_is_never_drawn():
    env = RodentsEnv(Pack((Level(("..F",)), WORDS)))
    assert {env.reset(seed=seed)[1]["level"] for seed in range(9)} == {2}
    with pytest.raises(LevelError, match="no player"):
        env.reset(options={"level": 1})
    with pytest.raises(ValueError, match="levels 1 to 2"):
        env.reset(options={"level": 0})
    with pytest.raises(ValueError, match="0 to 5"):
        env.step(-1)
    with pytest.raises(LevelError, match="no player"):
        RodentsEnv(Level(("..F",)))


def test_without_gymnasium_the_message_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "gymnasium", None)
    monkeypatch.delitem(sys.modules, "rodents_tui.gym")
    with pytest.raises(ImportError, match="pip install gymnasium"):
        importlib.import_module("rodents_tui.gym")


def test_the_verbs_have_channels_only_where_they_are_used_and_after_all_the_others():
    lovers = Level.from_grid("RUG LOVES FLAG\nP u F")
    env = RodentsEnv(Pack((WORDS, lovers)))
    assert env.channels == (*RodentsEnv(WORDS).channels, "LOVES", "FEARS")
    observation, _ = env.reset(options={"level": 2})
    assert observation[0, 1, -2:].tolist() == [1, 0]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_of_the_environment_plays_on_by_itself(duplicate):
    env = RodentsEnv(WORDS)
    env.reset(seed=0)
    before, *_ = env.step(5)
    twin = duplicate(env)
    after, *_, info = twin.step(1)
    assert info["moves"] == 2
    assert not np.array_equal(before, after)
    assert np.array_equal(env.step(1)[0], after)


def test_frames_of_levels_of_two_sizes_have_one_shape():
    env = RodentsEnv(Pack((Level(("P...F",)), WORDS)), "rgb_array")
    shapes = set()
    for number in (1, 2):
        env.reset(options={"level": number})
        shapes.add(env.render().shape)
    assert shapes == {(3 * 16, 5 * 16, 3)}
