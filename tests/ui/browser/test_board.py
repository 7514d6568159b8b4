import pytest

from rodents_tui.art.look import Look
from rodents_tui.art.piece_looks import word_sprite
from rodents_tui.art.tiles import TILE_SETS
from rodents_tui.core import Level, Room
from rodents_tui.core.words import WORDS
from rodents_tui.play.stages import ClassicStage
from rodents_tui.ui.browser.pictures import tile_of
from tests.ui.browser.paging import visiting

ART = TILE_SETS["16x16"]


def painted(tab):
    """Return each cell's tile, as the page would have it after all the changes so far."""
    cells = {}
    for _, change in tab.all("board"):
        if "size" in change:
            cells.clear()
        cells |= {(x, y): change["tiles"][index] for x, y, index in change["cells"]}
    return cells


def is_up_to_date(tab):
    scene, cells = tab.board.scene, painted(tab)
    columns, rows = tab.board.camera.cells_in_view()
    return all(
        cells.get((x, y)) == tile_of(scene.look_at(x, y), ART, tab.app.theme, scene.scenery)
        for x in columns
        for y in rows
    )


async def test_the_page_s_picture_follows_moves_scrolling_and_the_theme():
    level = Level(("PB" + "." * 88, *["." * 90] * 58, "." * 89 + "F"))
    async with visiting(level) as tab:
        await tab.until(lambda: is_up_to_date(tab))
        assert len(painted(tab)) < 300  # Only what is in view is sent.
        for _ in range(20):
            tab.send("command", "right")
        await tab.see("Moves 20")
        await tab.until(lambda: is_up_to_date(tab))
        assert 20 in tab.board.camera.cells_in_view()[0][2:-2]

        tab.app.settings.change("theme", "light")
        tab.app.call_later(tab.app.apply_settings)
        await tab.until(lambda: tab.last("colours")["scheme"] == "light" and is_up_to_date(tab))


async def test_a_move_starts_with_its_slide_and_sends_only_what_changes():
    async with visiting(Level(("P......", "......F")), is_touch=False) as tab:
        tab.send("command", "right")  # The first move also takes a tip's badge away.
        await tab.see("Moves 1")
        await tab.until(lambda: not tab.board.is_animating and is_up_to_date(tab))
        tab.posted.clear()
        tab.send("command", "right")
        await tab.until(lambda: tab.all("board"))
        _, first = tab.all("board")[0]
        scene = tab.board.scene
        assert {(x, y) for x, y, _ in first["cells"]} == {(1, 0), (2, 0)}
        assert tile_of(scene.look_at(2, 0), ART, "dark", scene.scenery) not in first["tiles"]


def test_every_word_is_written_whole_and_centred_on_its_tile():
    for word in WORDS:
        (label,) = tile_of(Look((word_sprite(word),)), ART, "dark")["labels"]
        assert label["text"] == word
        assert abs(label["left"] + label["width"] / 2 - 0.5) < 0.001
        assert label["top"] + label["height"] <= 1


@pytest.mark.parametrize("is_touch", [True, False])
async def test_the_classroom_s_wall_stands_on_the_board_s_top_edge_until_you_zoom(is_touch):
    async with visiting(is_touch=is_touch) as tab:
        tab.app.call_later(tab.app.navigator.open_game, ClassicStage.of(Room(5, 8, 3)))
        await tab.see("NO FOOD IN")
        camera, grid = tab.board.camera, tab.app.page.grid
        assert not camera.is_cut_off
        assert camera.top % grid.row_height == 0
        tab.send("command", "larger")
        await tab.until(lambda: "NO FOOD" not in tab.text)
        for _ in range(2):
            tab.send("command", "smaller")
        await tab.see("NO FOOD IN")
