"""Every word in the table is whole. A word that is added with a part missing fails here."""

import random

import pytest

from rodents_tui.core import Game, Level, Traits
from rodents_tui.core.words import NOUNS, TABLE, TRAITS, VERBS

PREDICATES = {**TRAITS, **VERBS}
RELEASED_FORMATS = {2: 30, 3: 2}
"""How many words each version of the pack format brought. A released version gains none."""


def test_the_channels_are_numbered_in_the_order_that_the_words_came():
    entries = sorted(TABLE.values(), key=lambda entry: entry.channel)
    assert [entry.channel for entry in entries] == list(range(len(TABLE)))
    formats = [entry.first_format for entry in entries]
    assert formats == sorted(formats)
    assert {version: formats.count(version) for version in RELEASED_FORMATS} == RELEASED_FORMATS


@pytest.mark.parametrize("text", PREDICATES)
def test_a_word_has_its_texts_and_names_what_exists(text):
    entry = PREDICATES[text]
    assert entry.meaning and "{}" in entry.once_made
    assert entry.yields_to in ("", *TRAITS)
    assert all(hasattr(Traits, name) for name in getattr(entry, "grants", ()))


@pytest.mark.parametrize("text", [text for text in TRAITS if TRAITS[text].grants])
def test_a_piece_with_the_traits_that_a_word_grants_is_described_by_that_word(text):
    traits = Traits()
    vars(traits).update({"solid": False}, **dict.fromkeys(TRAITS[text].grants, True))
    assert traits.trait_words() == [text]


def random_room(chance, sentence):
    """Return a room with one sentence about boxes, and others that could bring out its effect."""
    others = [f"{noun} IS {chance.choice(list(TRAITS))}" for noun in ("BOX", "KEY", "KEY", "ME")]
    cells = [chance.choice("....BBKH") for _ in range(12)]
    cells[chance.randrange(12)] = "P"
    room = [" ".join(cells[start : start + 4]) for start in (0, 4, 8)]
    return Level((), grid=(sentence, "ME IS YOU", *others, "_", *room))


def sentence_of(text):
    return f"BOX {text} KEY" if text in VERBS else f"BOX IS {text}"


@pytest.mark.parametrize("text", PREDICATES)
def test_a_word_makes_a_difference_to_some_game(text):
    chance, sentence = random.Random(text), sentence_of(text)
    for _ in range(1000):
        level, moves = random_room(chance, sentence), chance.choices("udlr", k=8)
        with_it, without = Game(level), Game(level, rules_off=[sentence])
        if with_it.play_all(moves) != without.play_all(moves) or with_it.outcome != without.outcome:
            return
    pytest.fail(f"{text} has a row in the table, but no behaviour")


@pytest.mark.parametrize("text", [text for text in PREDICATES if TABLE[text].allows_shortcuts])
def test_a_word_that_allows_shortcuts_does_nothing_on_a_plain_walk(text):
    """With the box out of the way, a walk moves only the player. That is what the solver merges."""
    room = ". . . .\nB P . .\n. . . ."
    game = Game(Level.from_grid(f"{sentence_of(text)}\n_\n{room}"))
    if game.actors or game.having("MOVE") or len(game.players) > 1:
        return  # The solver merges no walks while something else moves.
    assert [event.kind for event in game.play_all("ruld")] == [NOUNS["ME"]] * 4
