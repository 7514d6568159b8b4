from rodents_tui.art.samples import named_pieces
from tests.art.looking import scene_of
from tests.art.test_piece_looks import OUTSIDERS


def names(*rows, **settings):
    pieces = named_pieces(scene_of(*rows, **settings))
    return [f"{name} {state}".strip() for _, name, state in pieces]


def test_each_piece_is_named_once_as_it_looks_now():
    assert names("PS#", "rbb", "oO#") == [
        "you",
        "box on a pad",
        "pad",
        "red box locked",
        "blue box free",
        "switch off",
        "wall",
    ]
    assert names("PS", "rb", moves="r") == ["you", "red box free", "blue box locked", "switch on"]


def test_things_are_named_and_words_are_not():
    assert names("RUG IS WIN . .", "f g t v u") == ["fire", "goo", "trap", "fern", "rug"]


def test_whatever_is_you_comes_first():
    assert names("RUG IS YOU", "B u .") == ["rug you", "box"]


def test_a_piece_from_another_package_has_its_own_name():
    assert names("PG", legend=OUTSIDERS) == ["you", "gate"]
