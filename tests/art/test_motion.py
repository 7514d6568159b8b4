import pytest

from rodents_tui.art.look import Depth
from rodents_tui.art.motion import SLIDE_SECONDS, frames_of
from rodents_tui.art.scene import Scene
from tests.core.rooms import game_of


def frames(rows, moves, **options):
    game = game_of(*rows.split())
    before = Scene.of_game(game)
    events = game.play_all(moves)
    return list(frames_of(before, Scene.of_game(game), events, **options))


def columns(frame, name):
    """Return how far across each such piece is drawn, in cells."""
    return {
        round(cell.x + sprite.shift[0], 1)
        for cell, look in frame.scene.cells.items()
        for sprite in look.sprites
        if sprite.is_piece and sprite.name.startswith(name)
    }


def has_effect(frame):
    looks = frame.scene.cells.values()
    return any(sprite.depth is Depth.EFFECT for look in looks for sprite in look.sprites)


def test_you_and_your_box_slide_first_and_then_the_rodent_and_its_box():
    shown = frames("PB....BH", "r")
    assert [columns(frame, "player") for frame in shown] == [{0.3}, {0.7}, {1}, {1}, {1}, {1}]
    assert [columns(frame, "hunter") for frame in shown] == [{7}, {7}, {7}, {6.7}, {6.3}, {6}]
    assert [columns(frame, "box") for frame in shown[1::3]] == [{1.7, 6}, {2, 5.3}]


@pytest.mark.parametrize("row", ["P..F", "P....H"])
def test_the_slides_take_a_tenth_of_a_second_in_all(row):
    assert sum(frame.seconds for frame in frames(row, "r")) == pytest.approx(SLIDE_SECONDS)


def test_a_rodent_reaches_its_pellet_before_either_goes():
    shown = frames("PF*H", "w")
    last = max(index for index, frame in enumerate(shown) if columns(frame, "hunter"))
    assert columns(shown[last], "hunter") == columns(shown[last], "pellet") == {2}
    assert has_effect(shown[last + 1])
    assert not columns(shown[last + 1], "pellet")


def test_in_one_step_pieces_jump_but_keep_their_order():
    shown = frames("P....H", "r", steps=1)
    assert [columns(frame, "player") | columns(frame, "hunter") for frame in shown] == [
        {1, 5},
        {1, 4},
    ]


@pytest.mark.parametrize(
    ("row", "move"), [("PF*H", "w"), ("PKDF", "r"), ("PBTF", "r"), ("PH", "w"), ("PF", "r")]
)
def test_an_eviction_a_door_a_crush_a_death_and_a_win_have_effects(row, move):
    assert has_effect(frames(row, move)[-1])


def test_an_ordinary_step_has_none():
    assert not any(map(has_effect, frames("PB.F", "r")))


def test_a_crowd_does_not_slide():
    assert frames(" ".join(["H....#."] * 50 + [".....#P"]), "w") == []


def test_a_whole_walk_does_not_slide():
    assert frames("P.....F", "rrrr") == []
