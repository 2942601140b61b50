"""The console engine's state and tables."""

from pacexp.engines.engine import LEVEL_FIELDS
from pacexp.engines.state import COMMON_FIELDS, head_reader
from pacexp.maze.nodes import GHOSTS, record_type

HEAD = record_type(
    [
        *COMMON_FIELDS,
        ("edible", "i1"),  # bit g for ghost g, and INVINCIBLE
        ("seconds_left", "i1"),
        ("chain", "i1"),  # 0, or 1 + the doublings of the next ghost's points
        ("slow", "i1"),  # counts invincible ticks, round and round
        ("free_lives", "i1"),  # won so far
    ]
)
ALL_GHOSTS = (1 << GHOSTS) - 1
INVINCIBLE = 1 << GHOSTS
PILL_BITS = HEAD.itemsize
head_of = head_reader(HEAD)

LEVEL = record_type(
    [
        *LEVEL_FIELDS,
        ("pill_points", "i8"),
        ("power_pill_points", "i8"),
        ("ghost_points", "i8"),
        ("arcade_power_pills", "?"),
    ]
)
