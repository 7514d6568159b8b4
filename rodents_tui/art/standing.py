"""The look of every cell that has a piece in it: in a game, or in a level as it is written."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache

from rodents_tui.art.ground import ground_of
from rodents_tui.art.look import Depth, Look, Sprite
from rodents_tui.art.pieces import look_of
from rodents_tui.core import Direction, Entity, Game, Level, Position, TrashCompactor, Wall
from rodents_tui.core.board import OUTSIDE
from rodents_tui.core.legend import BUILT_IN
from rodents_tui.core.level import MAX_SIDE
from rodents_tui.core.sentences import Sentence, read

Cells = dict[Position, Look]

_UNKNOWN = Look((Sprite("unknown", Depth.PIECE, tint="W", symbol="?", label="?"),))
_LONE_LOOKS: dict[object, Look] = {}
_PHRASES_A_ROW = MAX_SIDE // 4
_MOST_PHRASES = _PHRASES_A_ROW * MAX_SIDE // 2


def in_game(game: Game) -> Cells:
    board, lit = game.board, _lit_words(game.reading)
    cells: Cells = {}
    # Most cells hold one piece, and most of those are alike, so the game is asked once.
    alike: dict[object, Look] = {}
    for kind, cell, facing, extras in game.capture().pieces:
        stack = board.stacks[cell]
        if len(stack) > 1 or cell in board.heaps or kind not in BUILT_IN:
            if cell not in cells:
                cells[cell] = look_of(board.at(cell), game, lit.get(cell, ()))
            continue
        state = kind, facing, extras, cell in lit
        cells[cell] = alike.get(state) or alike.setdefault(
            state, _lone_look(stack[0], state, game, lit.get(cell, ()))
        )
    return _with_wall_faces(cells) if board.unfixed else cells


def in_level(level: Level) -> Cells:
    """Return the looks of a level as it starts. It need not be playable.

    Rows are cached, so that a stroke in the editor pays only for those it touches.
    """
    ground, sentences = ground_of(level), read(level.words())
    game = _stand_in(level, ground.distinct, sentences)
    cells: Cells = {}
    for y, row in enumerate(level.grid or level.rows):
        cells |= _row(game, y, row, bool(level.grid))
    for cell, words in _lit_words(sentences).items():
        cells[cell] = look_of(level.pieces_of(ground.rows[cell.y][cell.x]), game, words)
    if any(level.start_cooldowns):
        for cell, cooldown in zip(level.find(TrashCompactor), level.start_cooldowns, strict=False):
            cells[cell] = look_of([TrashCompactor(cooldown=cooldown)], game)
    return _with_wall_faces(cells) if ground.unfixed else cells


def _lone_look(piece: Entity, state: object, game: Game, lit: Collection[str]) -> Look:
    """Return the look of a built-in piece that is alone in its cell, made once for all games."""
    key = state, piece.pose(game), game.is_natural(piece) or tuple(game.traits(piece).trait_words())
    return _LONE_LOOKS.get(key) or _LONE_LOOKS.setdefault(key, look_of([piece], game, lit))


def _stand_in(level: Level, written: Iterable[str], sentences: Iterable[Sentence]) -> Game:
    """Return a small game with each of a level's sentences and sorts of cell, once and apart.

    Only a game can say whether a flag is shut or a wall blocks. The level itself may be too broken
    to start one, or too large to start one at every stroke; a grid of its parts is neither.
    """
    sound = [each for each in written if not Level((), grid=(each,), legend=level.legend).errors()]
    phrases = sorted(set(map(str, sentences))) + sorted(each for each in sound if each.strip())
    del phrases[_MOST_PHRASES:]
    grid: list[str] = []
    for start in range(0, len(phrases), _PHRASES_A_ROW):
        grid += f" {OUTSIDE} ".join(phrases[start : start + _PHRASES_A_ROW]), OUTSIDE
    parts = Level((), grid=tuple(grid or OUTSIDE), nature=level.nature, legend=level.legend)
    return _game_of(parts, id(level.legend))


@lru_cache(maxsize=4)
def _game_of(level: Level, legend: int) -> Game:
    return Game(level)


@lru_cache(maxsize=2 * MAX_SIDE)
def _row(game: Game, y: int, row: str, is_grid: bool) -> Cells:
    written = row.split() if is_grid else row
    looks = {each: _look_of_written(game, each, is_grid) for each in set(written)}
    return {Position(x, y): look for x, each in enumerate(written) if (look := looks[each])}


@lru_cache(maxsize=256)
def _look_of_written(game: Game, written: str, is_grid: bool) -> Look | None:
    level = game.level
    if is_grid:
        pieces = level.pieces_of(written)
        is_known = not Level((), grid=(written,), legend=level.legend).errors()
    else:
        pieces, is_known = (
            [kind() for kind in level.legend.get(written, ())],
            written in level.legend,
        )
    if not is_known:
        return _UNKNOWN
    return (
        None if all(game.board.is_fixed(type(each)) for each in pieces) else look_of(pieces, game)
    )


def _lit_words(sentences: Iterable[Sentence]) -> dict[Position, set[str]]:
    lit = defaultdict(set)
    for sentence in sentences:
        for cell, word in sentence.words():
            lit[cell].add(word)
    return dict(lit)


def _with_wall_faces(cells: Cells) -> Cells:
    """Give a face to each wall that words can move, if it has no such wall below it."""
    walls = {cell for cell, look in cells.items() if look.sprites[0].name == Wall.name}
    for cell in walls:
        if cell.step(Direction.DOWN) not in walls:
            cells[cell] = _faced(cells[cell])
    return cells


@lru_cache(maxsize=64)
def _faced(look: Look) -> Look:
    wall, *above = look.sprites
    return look._replace(sprites=(wall._replace(name="wall:face"), *above))
