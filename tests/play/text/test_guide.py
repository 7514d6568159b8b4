from dataclasses import dataclass

import pytest

from rodents_tui.core import LEGEND, Box, Game, Level
from rodents_tui.core.words import NOUNS, TRAITS, VERBS, WORDS
from rodents_tui.play.text.guide import piece_entries
from rodents_tui.play.text.tips import tips_for


def lines(level):
    return {each.name: each.words for each in (*piece_entries(level, str.upper), *tips_for(level))}


def in_view(*rows):
    game = Game(Level(rows))
    return {each.name for each in tips_for(game.level) if each.is_in_view(game)}


def test_every_piece_and_word_has_a_line_that_fits_80_columns():
    pieces = lines(Level(("".join(LEGEND),)))
    words = lines(Level((), grid=(" ".join(WORDS),)))
    assert {"vole", "fright", "fire", "goo", "trap", "fern", "rug"} <= pieces.keys()
    assert {
        *(f"trait {each}" for each in TRAITS),
        *(f"verb {each}" for each in VERBS),
        "lover is a rodent",
        *(f"noun {each}" for each in NOUNS),
    } <= words.keys()
    assert [line for line in (pieces | words).values() if len(line) > 78] == []


def test_a_piece_that_is_taken_over_is_not_described_by_its_nature():
    assert {"door", "key"} & lines(Level((), grid=("P D K DOOR",))).keys() == {"key"}


def test_a_piece_from_outside_the_package_describes_itself():
    class Barrel(Box):
        """Rolls."""

        symbol, name = "Q", "barrel"

    @dataclass(eq=False)
    class Crate(Box):
        symbol, name = "X", "crate"

    found = lines(Level(("PQX",), legend={**LEGEND, "Q": (Barrel,), "X": (Crate,)}))
    assert (found["barrel"], found["crate"]) == ("Barrel: Rolls.", Box.description)


@pytest.mark.parametrize(
    ("name", "before", "when"),
    [
        ("step order", ("P..", "...", "..H"), ("P..", ".#.", "..H")),
        ("stalled", ("P..H",), ("P.#H",)),
        ("nearest pellet", ("P*..H",), ("P*.*H",)),
    ],
)
def test_a_rule_gets_its_line_when_it_first_matters(name, before, when):
    assert name in in_view(*when) - in_view(*before)
