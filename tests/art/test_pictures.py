import io
import sys

import pytest
from PIL import Image, ImageSequence

from rodents_tui.art import pictures
from rodents_tui.art.painting import pixels_of
from rodents_tui.art.scene import Scene
from rodents_tui.core import Game, Level
from tests.cli.commands import pack_file, run

TABLE = {"map": "P.Bc.o\n......", "solution": "4r"}
LEVEL = Level.from_map(TABLE["map"])


def drawn(moves):
    game = Game(LEVEL)
    game.play_all(moves)
    return pixels_of(Scene.of_game(game), 16, 2).rgb


def frames(file):
    with Image.open(file) as image:
        return [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(image)]


def test_a_png_is_the_last_board(tmp_path, capsys):
    path, out = pack_file(tmp_path, TABLE), tmp_path / "out.PNG"
    assert "won" in run(capsys, "replay", path, "--picture", out).out
    assert frames(out) == [drawn("rrrr")]
    ran = run(capsys, "replay", path, "--picture", out, "--moves", "d", "--json")
    assert (ran.objects[0]["moves"], frames(out)) == (1, [drawn("d")])


def test_a_gif_shows_every_position_in_order_with_slides_between(tmp_path, capsys):
    out = tmp_path / "out.gif"
    run(capsys, "replay", pack_file(tmp_path, TABLE), "--picture", out)
    shown = frames(out)
    places = [shown.index(drawn("r" * count)) for count in range(5)]
    assert places == sorted(places)
    assert (shown[0], shown[-1]) == (drawn(""), drawn("rrrr"))
    assert len(shown) > 10
    with Image.open(out) as image:
        seconds = [frame.info["duration"] / 1000 for frame in ImageSequence.Iterator(image)]
    assert seconds[0] == 1 and min(seconds) >= 0.02 and seconds[-1] >= 2


def test_a_long_game_skips_moves_and_still_ends_on_the_last(monkeypatch):
    monkeypatch.setattr(pictures, "_MOST_PIXELS", 10 * len(drawn("")) // 3)
    moves = "drul" * 24 + "rrrr"
    shown = frames(io.BytesIO(pictures.gif_of(Game(LEVEL), moves)))
    assert 1 < len(shown) <= 11
    assert shown[-1] == drawn(moves)


def test_the_largest_map_makes_a_picture_of_a_usable_size():
    game = Game(Level(("P" + "." * 199,)))
    assert Image.open(io.BytesIO(pictures.png_of(game, ""))).size == (1600, 8)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--level", 1, "--picture", "x.jpg"], ".png or .gif"),
        (["--picture", "x.png"], "--level"),
        (["--level", 1, "--picture", "absent/x.png"], "absent/x.png"),
    ],
)
def test_refusals(words, cause, tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cause in run(capsys, "replay", "campaign", *words).refusal
    assert list(tmp_path.iterdir()) == []


def test_without_pillow_the_message_names_the_extra(tmp_path, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    monkeypatch.delitem(sys.modules, pictures.__name__)
    ran = run(capsys, "replay", "campaign", "--level", 1, "--picture", tmp_path / "x.png")
    assert "pip install pillow" in ran.refusal
