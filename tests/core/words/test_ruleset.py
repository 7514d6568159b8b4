"""The rules of word levels that the recorded cases leave out."""

import json
import random
from collections import Counter

import pytest

from rodents_tui.core import (
    Box,
    Direction,
    Game,
    History,
    Level,
    Outcome,
    Position,
    SentenceBroken,
    SentenceMade,
    Status,
    Wanderer,
)
from rodents_tui.core.lookahead.foresight import Foresight, fright_range
from rodents_tui.core.lookahead.routes import walk_route
from rodents_tui.core.words import ruleset
from tests.third_party import ROOT


def played(*rows, moves="", seed=0, **settings):
    game = Game(Level.from_grid("\n".join(rows), **settings), seed)
    game.play_all(moves)
    return game


def case_levels(name):
    lines = (ROOT / "tests/core/cases" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    for line in lines:
        table = json.loads(line)["level"]
        if table.get("pellets") == "unlimited":
            table["pellets"] = None
        table["start_cooldowns"] = tuple(table.get("start_cooldowns", ()))
        text = table.pop("grid", None)
        yield Level.from_grid(text, **table) if text else Level.from_map(table.pop("map"), **table)


def wanderer_ends(*rows):
    games = (played(*rows, moves="w", seed=seed) for seed in range(60))
    return {each.position for game in games for each in game.board.find(Wanderer)}


def test_a_wanderer_keeps_out_of_what_is_stop_or_push_now():
    assert wanderer_ends("P _ _ _", "_ _ _ _", "IS R # .") == {(1, 2)}
    assert wanderer_ends("P _ _ WALL", "_ _ _ _", "IS R # .") == {(1, 2), (2, 2)}
    assert wanderer_ends("RUG IS STOP P", "_ _ _ _", "u R v .") == {(1, 2), (2, 2)}


def test_a_wanderer_catches_whatever_is_you_and_eats_whatever_is_bait():
    rules = "BOX IS YOU", "RUG IS BAIT", "_ _ _"
    ends = Counter(played(*rules, "B R u", moves="w", seed=n).board.cells()[3] for n in range(60))
    assert set(ends) == {"R . u", "B R u", "B . ."}


def test_a_wanderer_blocks_a_pushed_word():
    assert played("P IS R", moves="r").board.cells()[0].startswith("P IS")


@pytest.mark.parametrize(
    ("rules", "becomes"),
    [
        (["BOX IS KEY", "BOX IS DOOR"], "K"),
        (["BOX IS DOOR", "BOX IS KEY"], "D"),
        (["BOX IS KEY", "BOX IS BOX"], "B"),
        ([". BOX .", "BOX IS DOOR", ". KEY ."], "D"),
        (["BOX IS KEY", "KEY IS DOOR"], "K"),
    ],
)
def test_the_first_change_of_a_noun_decides_one_step_a_turn(rules, becomes):
    assert played(*rules, "B _ P", moves="w").board.cells()[-1] == f"{becomes} _ P"


def test_two_nouns_can_swap():
    assert played("BOX IS KEY", "KEY IS BOX", "B K P", moves="w").board.cells()[-1] == "K B P"


@pytest.mark.parametrize(
    ("row", "result"),
    [("P K D", ". P ."), ("P K+K D", "P K+K D"), ("P B+K D", "P B+K D"), ("P K D+D", ". P D")],
)
def test_only_a_lone_key_opens_a_door(row, result):
    assert played(row, moves="r").board.cells() == [result]


def test_a_sentence_made_or_broken_is_reported():
    events = played("BOX . KEY", "IS IS .", ". PUSH P").play("l")
    assert events[-1] == SentenceMade(Position(0, 1), "BOX IS PUSH")
    events = played(". . .", "BOX IS PUSH", ". P .").play("u")
    assert events[-1] == SentenceBroken(Position(1, 1), "BOX IS PUSH")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["GOO IS SINK", "P g ."], "You sank in the goo."),
        (["TRAP IS KILL", "P t ."], "The trap killed you."),
        (["FIRE IS HOT", "ME IS MELT", "ME IS YOU", "P f ."], "The fire melted you."),
        (["KEY IS HUNT", "P . K"], "A key caught you."),
    ],
)
def test_a_loss_has_its_cause(rows, cause):
    game = played(*rows, moves="r")
    assert (game.outcome, game.cause) == (Outcome.PERISHED, cause)


def test_with_nothing_you_the_game_goes_on():
    game = played(". . .", "ME IS YOU", ". P .", moves="uwr")
    assert (game.status, game.players, game.moves) == (Status.PLAYING, [], 1)


def test_a_level_that_nobody_starts_in_is_reported_and_still_plays():
    level = Level.from_grid("ME WIN P")
    assert (level.errors(), level.warnings()) == ([], ["nothing starts as YOU"])


def test_an_unknown_word_is_named_with_the_nearest():
    assert Level.from_grid("P PUHS").errors() == ["unknown word 'PUHS' at 1,0; the nearest is PUSH"]


def test_a_click_walks_round_what_would_kill_and_through_what_no_longer_blocks():
    game = played("TRAP IS KILL WALL", "P t . .", ". # . .")
    assert walk_route(game, Position(2, 1)) == "drru"


def test_a_vole_s_fright_reaches_two_cells_through_walls():
    assert fright_range(played("V # . . P")) == {(0, 0), (1, 0), (2, 0)}


@pytest.mark.parametrize("name", ["words", "voles", "verbs"])
def test_undo_taking_back_and_foresight_agree_with_play(name):
    for number, level in enumerate(list(case_levels(name))[:120]):
        history = History(game := Game(level))
        foresight, seen = Foresight(game), [(game.capture(), game.board.cells(), game.sentences)]
        for action in random.Random(number).choices("udlrpw", k=6):
            if game.outcome:
                break
            is_fatal = action in foresight.fatal_actions()
            events = game.play(action)
            game.take_back()
            assert (game.capture(), game.board.cells(), game.sentences) == seen[-1]
            assert history.play(action) == events
            assert is_fatal == (game.status is Status.LOST)
            if game.moves == len(seen):
                seen.append((game.capture(), game.board.cells(), game.sentences))
        for expected in reversed(seen[:-1]):
            history.undo()
            assert (game.capture(), game.board.cells(), game.sentences) == expected


@pytest.mark.parametrize("rows", [("BOX IS BAIT", "H B+B _ P"), ("BOX IS SHUT", "P K B+B")])
def test_which_of_two_like_pieces_goes_does_not_depend_on_which_came_first(rows):
    """A captured game does not record that, so an undo or a save would change what happens."""
    left = set()
    for turned in (0, 1):
        game = played(*rows)
        game.board.find(Box)[turned].facing = Direction.LEFT
        game.play("r")
        (box,) = game.board.find(Box)
        left.add(box.facing)
    assert len(left) == 1


@pytest.mark.parametrize(
    ("row", "sentences"),
    [
        ("RAT LOVES BOX", ["RAT LOVES BOX"]),
        ("RAT FEARS PUSH", []),
        ("RAT IS LOVES BOX", []),
        ("RAT LOVES+FEARS BOX", ["RAT FEARS BOX", "RAT LOVES BOX"]),
    ],
)
def test_a_verb_needs_a_noun_on_each_side(row, sentences):
    assert played(row, "P").sentences == sentences


@pytest.mark.parametrize(
    ("verb", "off", "row"),
    [
        ("LOVES", [], "u . B . P"),
        ("FEARS", [], "u . . . B+P"),
        ("LOVES", ["love"], "u . . B P"),
        ("FEARS", ["flee"], "u . . B P"),
        ("LOVES", ["BOX LOVES RUG"], "u . . B P"),
    ],
)
def test_the_audit_can_switch_off_a_verb_or_a_sentence(verb, off, row):
    start = "u . . B P" if verb == "LOVES" else ". u . B P"
    game = Game(Level.from_grid(f"BOX {verb} RUG\n_\n{start}"), rules_off=off)
    game.play("w")
    assert game.board.cells()[-1].split()[2:] == row.split()[2:]
    assert game.rodents_left == (0 if off == ["BOX LOVES RUG"] else 1)


def test_the_forecast_says_whom_a_piece_loves_or_fears():
    game = played("BOX LOVES RUG", "KEY FEARS ME", "ME IS YOU", "_", "B . u _ K . P")
    aims = [intent.aim for intent in Foresight(game).forecast().intents]
    assert [(aim.cell.x, aim.is_loved, aim.is_feared) for aim in aims] == [
        (2, True, False),
        (6, False, True),
    ]
    assert Position(6, 4) in fright_range(game)


def test_a_sentence_that_another_beats_is_overruled():
    rules = "BOX IS BOX", "BOX IS COIN", "KEY IS FERN", "KEY IS RUG", "RUG IS STOP", "RUG IS PUSH"
    game = played(*rules, "P")
    overruled = [str(each) for each in game.reading if game.rulebook.is_overruled(each)]
    assert overruled == ["BOX IS COIN", "KEY IS RUG", "RUG IS STOP"]


@pytest.mark.parametrize("rule", ["FOOD IS YOU", "FOOD IS ME"])
def test_drops_cannot_double_the_player_without_end(rule, monkeypatch):
    monkeypatch.setattr(ruleset, "MOST_PLAYERS", 20)
    game = played(rule, "ME IS YOU", "_", "P", moves="pppp", pellets=None)
    (refused,) = game.play("p")
    assert (len(game.players), game.moves) == (16, 4)
    assert refused.reason == "That would make too many pieces YOU: the limit is 20."


@pytest.mark.parametrize(
    ("cell", "result"),
    [("S+T", "P B S+T"), ("D+T", ". P D+T")],
    ids=["a switch overrules a compactor", "a compactor overrules a door"],
)
def test_one_piece_decides_for_a_shared_cell(cell, result):
    assert played(f"P B {cell}", moves="r").board.cells() == [result]


def test_a_switch_is_flipped_whatever_shares_its_cell():
    assert all(played(f"P {other}+S .", moves="r").switch_on for other in "BDT")


def test_the_goal_warns_of_rodents_that_words_could_make():
    assert str(played("P B o LOVES").goal) == "Leave no rodent, cover the pads."
    assert str(played("P B o PUSH").goal) == "Cover the pads."
