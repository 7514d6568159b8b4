import pytest

from rodents_tui.core import Position
from rodents_tui.formats import load
from rodents_tui.ui.browser.camera import Camera
from rodents_tui.ui.browser.page import PageBox, Point

PHONE = PageBox(0, 22, 387, 480)


def as_it_opens(columns, rows, pixel_ratio=3):
    camera = Camera(columns, rows, PHONE, pixel_ratio)
    return camera.zoomed(camera.side_to_play, Point(0, 0))


@pytest.mark.parametrize("pixel_ratio", [2, 2.625, 3])
def test_every_campaign_room_fills_a_phone_s_width_in_whole_pixels(pixel_ratio):
    for level in load("campaign").levels:
        camera = as_it_opens(level.width, level.height, pixel_ratio)
        assert not camera.is_cut_off
        assert level.width * camera.side > 0.94 * PHONE.width
        assert camera.side * pixel_ratio == pytest.approx(round(camera.side * pixel_ratio))


def test_a_large_level_is_cut_off_follows_its_focus_and_can_be_seen_whole():
    camera = as_it_opens(60, 60).following(Position(59, 30))
    columns, rows = camera.cells_in_view()
    assert camera.is_cut_off
    assert (columns[-1], 30 in rows[2:-2]) == (59, True)
    assert not camera.zoomed(1, Point(0, 0)).is_cut_off


def test_zooming_keeps_the_cell_under_the_fingers():
    camera, point = as_it_opens(60, 60).following(Position(30, 30)), Point(101, 203)
    assert camera.zoomed(75, point).cell_at(point) == camera.cell_at(point)


def test_there_is_no_cell_beside_the_board():
    camera = as_it_opens(11, 5)
    assert camera.cell_at(Point(100, camera.top - 1)) is None
    assert camera.cell_at(Point(camera.left, camera.top)) == (0, 0)
