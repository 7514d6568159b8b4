"""Read a scene as a player would."""

from rodents_tui.art.scene import Scene
from rodents_tui.art.tiles import TILE_SETS
from rodents_tui.core import Game, Level

PIXEL_TILE_SETS = [tiles for tiles in TILE_SETS.values() if tiles.height > 1]


def scene_of(*rows, moves="", marks=True, **settings):
    """Return a game's scene. Rows with spaces in them are a word level's grid."""
    level = Level((), grid=rows, **settings) if " " in rows[0] else Level(rows, **settings)
    game = Game(level)
    game.play_all(moves)
    return Scene.of_game(game, marks=marks)


def chars(scene, x, y, tiles="6x6"):
    return TILE_SETS[tiles].chars(scene.look_at(x, y), "dark", scene.scenery)


def letters(scene, x, y, tiles="6x6"):
    """Return what is written on a tile, without its pixels."""
    text = "".join(char for row in chars(scene, x, y, tiles) for char, _, _ in row)
    return text.replace("▄", "").replace(" ", "")


def lines(scene, tiles="ascii"):
    return [
        "".join(char[0] for x in range(scene.level.width) for char in chars(scene, x, y, tiles)[0])
        for y in range(scene.level.height)
    ]


def cells_with(scene, name):
    """Return the cells that have a sprite of that name."""
    return {
        (x, y)
        for y in range(scene.level.height)
        for x in range(scene.level.width)
        if any(sprite.name == name for sprite in scene.look_at(x, y).sprites)
    }
