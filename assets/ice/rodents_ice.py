"""Ice, as a piece for rodents-tui. `pyproject.toml` tells the game of it."""

from rodents_tui.core import Entity, Layer, Move


class Ice(Entity):
    symbol = "~"
    name = "ice"
    description = "Whatever steps or is pushed onto ice slides on."
    layer = Layer.FLOOR
    solid = False
    fixed = True
    reads_counters = False  # So a search may prove that a level with ice is lost.
    audit_rule = "ice"
    sprite = """
        JJJJJJ
        JJJwJJ
        JJwJJJ
        JwJJJw
        JJJJwJ
        JJJJJJ
    """

    def on_arrival(self, move: Move) -> None:
        move.again()
