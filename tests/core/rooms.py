"""Small games to test with."""

from hypothesis import strategies as st

from rodents_tui.core import Direction, Game, Level, Move, Position, Turn


def game_of(*rows, moves="", **settings):
    game = Game(Level(rows, **settings))
    game.play_all(moves)
    return game


def at(game, x, y=0):
    """Return the top piece of a cell."""
    return game.board.at(Position(x, y))[0]


def approach(game, mover, direction=Direction.RIGHT):
    return Move(Turn(game), mover, direction)


@st.composite
def levels(draw):
    """A small room that may hold any piece."""
    width, height = draw(st.integers(2, 6)), draw(st.integers(1, 4))
    pieces = st.sampled_from("........#BBrbKDcFST*RHoO")
    cells = draw(st.lists(pieces, min_size=width * height, max_size=width * height))
    cells[draw(st.integers(0, len(cells) - 1))] = "P"
    return Level(
        tuple("".join(cells[y * width : (y + 1) * width]) for y in range(height)),
        pellets=draw(st.sampled_from([0, 2, None])),
        cooldown=draw(st.integers(1, 4)),
        start_cooldowns=tuple(draw(st.integers(-2, 3)) for _ in range(cells.count("T"))),
        push_limit=draw(st.sampled_from([None, 1, 2])),
        seed=draw(st.integers(0, 2**64 - 1)),
    )


move_strings = st.text("udlrpw", max_size=25)
