"""Pick the first of a Sokoban level's stored solutions that wins.

Opening a collection tries every solution in it, and `Game` would take seconds over that. So
this holds the one rule of Sokoban again, and a property test holds it to the core.
"""

from collections.abc import Iterable, Sequence

from rodents_tui.formats import runs
from rodents_tui.formats.errors import FormatError
from rodents_tui.formats.limits import Allowance
from rodents_tui.formats.moves import count_moves

_FREE, _SOLID, _BOX = 0, 1, 2
_CONTENT = bytes.maketrans(b".oPp# BO", bytes([_FREE] * 4 + [_SOLID] * 2 + [_BOX] * 2))
_PADS = bytes.maketrans(b"oOp.P# B", bytes([1] * 3 + [0] * 5))


def affordable(candidates: Iterable[str], allowance: Allowance, place: str) -> list[str]:
    """Return those that are move strings within the limits, having counted their moves."""
    kept = []
    for candidate in candidates:
        try:
            count = count_moves(candidate)
        except FormatError:
            continue
        allowance.spend(count, place)
        kept.append(candidate)
    return kept


def first_win(rows: Sequence[str], candidates: Iterable[str]) -> str:
    """Return the first of some `affordable` move strings that wins on this map, or nothing."""
    return next((each for each in candidates if wins(rows, runs.expand(each.lower()))), "")


def wins(rows: Sequence[str], moves: str) -> bool:
    """Do these steps win on a map of Sokoban's pieces, whose rows are all of one length?"""
    if not rows:
        return False
    stride = len(rows[0]) + 1
    flat = ("#" * stride + "#".join(rows) + "#" * (stride + 1)).encode("ascii")
    if flat.count(b"P") + flat.count(b"p") != 1:
        return False
    content, pads = bytearray(flat.translate(_CONTENT)), flat.translate(_PADS)
    if 1 not in pads:
        return False
    player = max(flat.find(b"P"), flat.find(b"p"))
    bare = flat.count(b"o") + flat.count(b"p")
    for step in map({"u": -stride, "d": stride, "l": -1, "r": 1}.__getitem__, moves):
        target = player + step
        if content[target] == _FREE:
            player = target
        elif content[target] == _BOX and content[target + step] == _FREE:
            content[target], content[target + step] = _FREE, _BOX
            player = target
            bare += pads[target] - pads[target + step]
            if not bare:
                return True
    return False
