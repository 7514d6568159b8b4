import pytest

from rodents_tui.core import Game, Level
from rodents_tui.formats import load, parse_moves
from rodents_tui.hints.milestone import first_milestone


@pytest.mark.parametrize(
    ("drawing", "moves", "text"),
    [
        ("P.F", "rr", "Nothing has to be pushed any more: get to the flag."),
        ("PBo", "r", "Push the marked box onto the marked pad."),
        ("PKDF", "rrr", "Push the key into the door, so you can pass."),
        ("HKD*#P", "www", "Have a hunter push the key into the door, so it can pass."),
        ("PBT\n#F#", "rd", "Push the box into the compactor, to clear the way."),
        ("HT#P", "w", "Have a hunter run into the compactor: no rodent may be left."),
        ("V*#.PF", "wr", "Have a vole reach some bait, so that the flag opens."),
    ],
)
def test_it_names_the_first_stage_and_why(drawing, moves, text):
    assert first_milestone(Game(Level.from_map(drawing)), moves).text == text


@pytest.mark.parametrize(
    ("grid", "moves", "text"),
    [
        (
            ". . .\nWALL IS STOP\n. P .",
            "u",
            "Break WALL IS STOP, so that the wall no longer blocks.",
        ),
        (
            "RUG _ _\nIS _ _\n. WIN H\n_ _ _\nP+u _ _",
            "w",
            "Have the rat make RUG IS WIN, so that touching the rug wins.",
        ),
    ],
)
def test_in_a_word_level_it_names_the_sentence(grid, moves, text):
    assert first_milestone(Game(Level.from_grid(grid)), moves).text == text


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("Last Will", "Bait the rat to make FERN IS YOU, so that you can move as the fern."),
        ("Full Moon", "Make ME IS RAT, so that ME becomes a rat."),
    ],
)
def test_it_names_the_aim_and_the_means_in_the_words_of_the_tiles(title, text):
    level = next(each for each in load("campaign").levels if each.title == title)
    assert first_milestone(Game(level), parse_moves(level.solution)).text == text


def test_a_sentence_broken_and_made_in_one_turn_is_mended():
    text = "Have the rat mend ME IS YOU, so that you can afford to break it."
    game = Game(Level.from_grid("_ _ ME _ _\n_ _ IS _ _\n* P YOU . H\n_ _ _ _ _"))
    assert first_milestone(game, "r").text == text


def test_the_last_floor_s_last_level_is_told_what_the_switch_is_for():
    level = load("campaign").levels[47]
    found = first_milestone(Game(level), parse_moves(level.solution))
    assert found.text == "Have a hunter push the red box to where you can push it."
    assert found.position == (2, 3)


def test_it_does_not_say_that_rodents_must_go_where_a_word_wins():
    game = Game(Level.from_grid("FLAG IS WIN\n_\nP . H+F *"))
    assert first_milestone(game, "rr").text == "Have a rat reach some bait."


def test_in_sokoban_it_marks_the_box_and_its_pad_and_counts_the_stages():
    level = Level.from_map("o.BPB.o", push_limit=1)
    found = first_milestone(Game(level), "rrllll")
    assert (found.position, found.pad, found.stages_left) == ((4, 0), (6, 0), 2)


def test_a_word_that_is_only_in_the_way_is_a_stage():
    found = first_milestone(Game(Level.from_grid("P IS .\n_ F _")), "rd")
    assert found.text == "Push the word IS out of your way."


def test_a_verb_is_told_with_both_its_nouns():
    found = first_milestone(Game(Level.from_grid("P RAT . LOVES BOX")), "r")
    assert found.text == "Make RAT LOVES BOX, so that the rat follows the box."
