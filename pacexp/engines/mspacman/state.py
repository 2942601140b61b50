"""Ms. Pac-Man's state and tables. A state of 2025 begins with the same fields."""

from pacexp.engines.engine import LEVEL_FIELDS
from pacexp.engines.state import COMMON_FIELDS, head_reader
from pacexp.maze.nodes import GHOSTS, record_type

HEAD_FIELDS = [
    *COMMON_FIELDS,
    ("extra_life_given", "i1"),
    ("level_time", "i2"),
    ("ghost_value", "i2"),
    ("edible_time", "i2", GHOSTS),
    ("lair_time", "i1", GHOSTS),
    ("power_pills_left", "u2"),
    # The teams' memory.
    ("deadline", "i2"),  # a level time
    ("chasing", "i1"),
    ("chases", "i1"),
    ("scatters", "i1"),
    ("last_request", "i1", GHOSTS),
]
# numba warns where one record type is the beginning of another. The last field prevents that.
HEAD = record_type([*HEAD_FIELDS, ("padding", "i1")])
head_of = head_reader(HEAD)

_LEVEL_FIELDS = [
    *LEVEL_FIELDS,
    ("team", "i8"),  # an index into TEAMS
    ("number_shown", "i8"),  # as the original counts
    ("lair", "i8"),
    ("lair_time", "i8", GHOSTS),
    ("pills_to_remove", "i8"),
    ("scatter_target", "i8", GHOSTS),
    ("retreat", "i8", GHOSTS),  # where a crowded legacy2 ghost goes
    # Only the rules of 2025 use these two.
    ("ghosts_in_maze", "i8"),  # whether or not `ghost_count` lets them move
    ("mouth_count", "i8"),
]
LEVEL = record_type(_LEVEL_FIELDS)
