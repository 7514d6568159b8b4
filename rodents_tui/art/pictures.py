"""A game as a PNG or an animated GIF. This needs Pillow, from the extra `pictures`."""

from __future__ import annotations

import io
from collections.abc import Iterator
from math import ceil

from PIL import Image

from rodents_tui.art.motion import Frame, frames_of
from rodents_tui.art.painting import pixels_of
from rodents_tui.art.scene import Scene
from rodents_tui.core import Game, Level
from rodents_tui.formats.checking import play_out

# A sprite's side and its zoom, largest first, and the longest side that a picture should have.
_SCALES = ((16, 2), (16, 1), (8, 1))
_LONGEST_SIDE = 1600
_MOST_PIXELS = 200_000_000
"""In all the frames of a GIF together. Pillow holds every frame until it writes the file."""
_SLIDE_STEPS = 4  # Viewers slow down a frame of less than 20 ms, so a slide has few.
_FIRST_SECONDS, _MOVE_SECONDS, _LAST_SECONDS = 1.0, 0.12, 2.0


def png_of(game: Game, moves: str) -> bytes:
    """Play plain moves, and return a picture of the last board."""
    play_out(game, moves)
    file = io.BytesIO()
    _image(Scene.of_game(game)).save(file, "PNG")
    return file.getvalue()


def gif_of(game: Game, moves: str) -> bytes:
    """Play plain moves, and return an animation of them that repeats."""
    images = map(_timed_image, _frames(game, moves))
    file = io.BytesIO()
    next(images).save(file, "GIF", save_all=True, append_images=images, loop=0)
    return file.getvalue()


def _frames(game: Game, moves: str) -> Iterator[Frame]:
    """Yield the whole game. A long one goes without slides, and a very long one skips moves."""
    side, zoom = _scale(game.level)
    most_frames = _MOST_PIXELS // (game.level.width * game.level.height * (side * zoom) ** 2)
    slides = len(moves) * (_SLIDE_STEPS + 1) <= most_frames
    stride = max(ceil(len(moves) / most_frames), 1)
    scene = Scene.of_game(game)
    for start in range(0, len(moves), stride):
        if game.outcome:
            break
        yield Frame(scene, _MOVE_SECONDS if start else _FIRST_SECONDS)
        events = game.play_all(moves[start : start + stride])
        before, scene = scene, Scene.of_game(game)
        if slides:
            yield from frames_of(before, scene, events, _SLIDE_STEPS)
    yield Frame(scene, _LAST_SECONDS)


def _scale(level: Level) -> tuple[int, int]:
    cells = max(level.width, level.height)
    fitting = ((side, zoom) for side, zoom in _SCALES if cells * side * zoom <= _LONGEST_SIDE)
    return next(fitting, _SCALES[-1])


def _image(scene: Scene) -> Image.Image:
    pixels = pixels_of(scene, *_scale(scene.level))
    return Image.frombytes("RGB", (pixels.width, pixels.height), pixels.rgb)


def _timed_image(frame: Frame) -> Image.Image:
    image = _image(frame.scene).quantize()
    image.info["duration"] = round(frame.seconds * 1000)
    return image
