"""The maps and settings of the released campaign levels."""

from rodents_tui.formats import load, parse_moves
from rodents_tui.store.codec import level_id

RELEASED_LEVELS = 109
# All that decides how a level plays and which medals it gives. Its hints may be improved.
FIELDS = "title rows grid nature pellets cooldown start_cooldowns push_limit seed"


def released_levels():
    return load("campaign").levels[:RELEASED_LEVELS]


def described_level(level):
    values = {name: getattr(level, name) for name in FIELDS.split()}
    return values | {"par": len(parse_moves(level.solution)), "id": level_id(level)}
