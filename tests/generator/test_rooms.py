from rodents_tui.core import Level
from rodents_tui.generator.rooms import simplify, trim
from rodents_tui.generator.survey import Survey


def test_idle_pieces_nooks_and_pockets_go_and_what_matters_stays():
    room = Level(
        (
            "#########",
            "#PK.D.F##",
            "#.#B#####",
            "#####..##",
            "#####..##",
            "#########",
        )
    )
    simple = simplify(room, lambda other: Survey(other, 1000).par == 5)
    assert trim(simple).rows == ("########", "#PK.D.F#", "########")


def test_trimming_leaves_a_wall_one_cell_thick():
    room = Level(("#######", "#######", "##P####", "##..F##", "#######"))
    assert trim(room).rows == ("###  ", "#P###", "#..F#", "#####")
