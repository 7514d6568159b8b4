"""How pieces look: the sprite for each state, and the look of every cell that has a piece."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache

from rodents_tui.art.look import (
    PIXEL_TILES,
    TEXT_TILES,
    Anchor,
    Badge,
    Depth,
    Look,
    Sprite,
    number_badge,
)
from rodents_tui.art.sheets import glyph
from rodents_tui.core import (
    Box,
    Character,
    Coin,
    Direction,
    Entity,
    Flag,
    Game,
    Level,
    Pad,
    Pellet,
    Player,
    Position,
    Rodent,
    Status,
    TrashCompactor,
    Wall,
    guard,
)
from rodents_tui.core.board import OUTSIDE
from rodents_tui.core.legend import BUILT_IN, LEGEND
from rodents_tui.core.level import MAX_SIDE
from rodents_tui.core.words import NOUNS, TRAITS, Word
from rodents_tui.core.words.sentences import Sentence, read

_MOST_STACKED = 4
_PASSABLE_OPACITY = 0.45
_WORD_COLOURS = {"noun": "K", "trait": "O", "verb": "W"}
_UNLIT_FRAME = "Z"
Cells = dict[Position, Look]

_UNKNOWN = Look((Sprite("unknown", Depth.PIECE, tint="W", symbol="?", label="?"),))
_LONE_LOOKS: dict[object, Look] = {}
_PHRASES_A_ROW = MAX_SIDE // 4
_MOST_PHRASES = _PHRASES_A_ROW * MAX_SIDE // 2


def look_of(pieces: Sequence[Entity], game: Game, lit: Collection[str] = ()) -> Look:
    """Return the look of the pieces in one cell, given top first. `lit` has its words in force.

    The game is asked only about their poses and traits, so they need not be on its board.
    """
    if len(pieces) > 1:  # Whatever is YOU shows on top, even if it is a rug.
        pieces = sorted(pieces, key=lambda piece: not game.traits(piece).is_player)
    top, *below = pieces
    loose = [piece for piece in below[: _MOST_STACKED - 1] if not isinstance(piece, Pad)]
    sprites = [sprite_of(piece, game, lit) for piece in (*reversed(loose), top)]
    if not top.alive:
        return Look((sprites[-1],))
    if below and isinstance(below[0], Rodent) and top.is_player and game.status is Status.WON:
        # The rodent that has won the level is not to be hidden: it sits in the player's arms.
        return Look((sprites[-1], sprite_of(below[0], game)._replace(depth=Depth.YOU)))
    if any(isinstance(piece, Pad) for piece in below) and sprites[-1].name == Box.name:
        sprites[-1] = sprites[-1]._replace(name="box:pad")
        below = [piece for piece in below if not isinstance(piece, Pad)]
    badges = _badges_for_stack(top, below) if below else []
    if isinstance(top, TrashCompactor) and top.cooldown:
        badges.append(number_badge(top.cooldown, Anchor.CENTRE))
    return Look(tuple(sprites), tuple(badges))


def sprite_of(piece: Entity, game: Game, lit: Collection[str] = ()) -> Sprite:
    """Return one piece's sprite, in the pose that the game gives it."""
    if isinstance(piece, Word):
        return word_sprite(piece.text, is_lit=piece.text in lit)
    sprite, traits = plain_sprite(piece), game.traits(piece)
    pose, opacity = game.rule_of(piece).pose(game), 1.0
    if traits.is_player:
        sprite = sprite._replace(depth=Depth.YOU, worn="" if isinstance(piece, Player) else "you")
    elif isinstance(piece, Player):
        pose = "idle"
    elif isinstance(piece, Flag):
        # An open flag never looked solid, so here it is blocking that needs showing.
        pose = "shut" if not game.is_natural(piece) and traits.solid else pose
    elif piece.solid and not (traits.solid or traits.roams):
        pose, opacity = "open", _PASSABLE_OPACITY
    return sprite._replace(name=f"{sprite.name}:{pose}" if pose else sprite.name, opacity=opacity)


def plain_sprite(piece: Entity) -> Sprite:
    """Return a piece's usual sprite: its own rows, else the sheets' drawing, else its letter."""
    sprite = turned(Sprite("unknown", Depth.PIECE, kind=type(piece)), piece.facing.dx)
    if rows := guard.sprite_rows(piece):
        return sprite._replace(rows=rows, symbol=piece.symbol)
    # A subclass that keeps its parent's map character keeps its drawing too.
    for known in LEGEND.get(piece.symbol, ()):
        if isinstance(piece, known):
            return sprite._replace(name=known.name.replace(" ", "-"))
    return sprite._replace(symbol=piece.symbol, label=piece.symbol, tint="W")


@cache
def word_sprite(word: str, *, is_lit: bool = True) -> Sprite:
    """Return a word's tile. Its shape and colour tell a noun from a verb and from a trait.

    A word in a sentence is dark on a bright tile. Any other is bright on a dark one.
    """
    part = "noun" if word in NOUNS else "trait" if word in TRAITS else "verb"
    colour = _WORD_COLOURS[part]
    icon = NOUNS[word].name if word in NOUNS else word
    return Sprite(
        f"word:{part}:{word}",
        Depth.PIECE,
        tint=colour if is_lit else _UNLIT_FRAME,
        kind=Word,
        label=word,
        label_ink="k" if is_lit else colour,
        label_paper=colour if is_lit else "k",
        icon="wall:face" if icon == Wall.name else icon,
    )


def turned(sprite: Sprite, dx: int) -> Sprite:
    """Return a character's sprite facing left or right. Other pieces have no front."""
    has_front = sprite.kind is not None and issubclass(sprite.kind, Character)
    return sprite._replace(mirrored=dx < 0) if dx and has_front else sprite


def _badges_for_stack(top: Entity, below: Sequence[Entity]) -> list[Badge]:
    """Return a badge for each sort of thing that the top piece may be hiding."""
    badges = []
    rodents = sum(isinstance(piece, Rodent) for piece in (top, *below))
    if rodents > 1:
        number = number_badge(rodents, Anchor.BOTTOM_RIGHT)
        badges.append(number._replace(widths=TEXT_TILES))
        badges.append(number._replace(text=f"×{number.text}", widths=PIXEL_TILES))
    if pellets := sum(isinstance(piece, Pellet) for piece in below):
        badges.append(_pellet_badge(top, pellets))
    if any(isinstance(piece, Coin) for piece in below):
        badges.append(Badge("$", Anchor.TOP_LEFT, "k", "y"))
    if any(isinstance(piece, Pad) for piece in below):
        badges.append(Badge("o", Anchor.TOP_LEFT, "k", "t", ascii=top.symbol_on_pad))
    counted: tuple[type[Entity], ...] = (Pellet, Coin, Pad)
    if rodents > 1:
        counted += (Rodent,)
    if other := next((piece for piece in below if not isinstance(piece, counted)), None):
        if isinstance(other, Word):
            badges.append(Badge(other.text, Anchor.BOTTOM, "k", "W"))
        else:
            name = plain_sprite(other).name
            letter = other.symbol if name == "unknown" else glyph(name).ascii
            badges.append(Badge(letter, Anchor.BOTTOM_RIGHT, full_text=other.name))
    return badges


def _pellet_badge(top: Entity, count: int) -> Badge:
    """Return the badge for some pellets under a piece, which may be a pellet itself."""
    if isinstance(top, Pellet):
        count += 1
    text = "*" if count == 1 else f"{min(count, 9)}*"
    in_ascii = ""
    if top.is_player:
        in_ascii = "@"
    elif top.solid and not isinstance(top, Word):
        in_ascii = "&"
    return Badge(text, Anchor.BOTTOM_LEFT, "k", "e", ascii=in_ascii)


def in_game(game: Game) -> Cells:
    """Return the look of every cell that has a piece in it."""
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
        if state not in alike:
            alike[state] = _lone_look(stack[0], state, game, lit.get(cell, ()))
        cells[cell] = alike[state]
    return _with_wall_faces(cells) if board.unfixed else cells


def in_level(level: Level, distinct: Iterable[str], unfixed: Collection[type]) -> Cells:
    """Return the looks of a level as it starts. It need not be playable.

    `distinct` has each different thing that is written in a cell, and `unfixed` the classes that
    words can change. Rows are cached, so a stroke in the editor pays only for those it touches.
    """
    sentences = read(level.words())
    game = _sample_game(level, distinct, sentences)
    cells: Cells = {}
    for y, row in enumerate(level.grid or level.rows):
        cells |= _looks_of_row(game, y, row, bool(level.grid))
    for cell, words in _lit_words(sentences).items():
        written = level.grid[cell.y].split()[cell.x]
        cells[cell] = look_of(level.pieces_of(written), game, words)
    if any(level.start_cooldowns):
        for cell, cooldown in zip(level.find(TrashCompactor), level.start_cooldowns, strict=False):
            cells[cell] = look_of([TrashCompactor(cooldown=cooldown)], game)
    return _with_wall_faces(cells) if unfixed else cells


def _lone_look(piece: Entity, state: object, game: Game, lit: Collection[str]) -> Look:
    """Return the look of a built-in piece that is alone in its cell, made once for all games."""
    rule = game.rule_of(piece)
    # All that `sprite_of` asks of the game must be in the key.
    key = state, rule.pose(game), rule is piece, rule.is_player, rule.solid, rule.roams
    if key not in _LONE_LOOKS:
        _LONE_LOOKS[key] = look_of([piece], game, lit)
    return _LONE_LOOKS[key]


def _sample_game(level: Level, written: Iterable[str], sentences: Iterable[Sentence]) -> Game:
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
def _looks_of_row(game: Game, y: int, row: str, is_grid: bool) -> Cells:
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
        pieces = [kind() for kind in level.legend.get(written, ())]
        is_known = written in level.legend
    if not is_known:
        return _UNKNOWN
    if all(game.board.is_fixed(type(each)) for each in pieces):
        return None  # The ground shows these.
    return look_of(pieces, game)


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
            cells[cell] = _with_face(cells[cell])
    return cells


@lru_cache(maxsize=64)
def _with_face(look: Look) -> Look:
    wall, *above = look.sprites
    return look._replace(sprites=(wall._replace(name="wall:face"), *above))
