"""The berkeley engine's state and tables."""

from pacexp.engines.engine import LEVEL_FIELDS
from pacexp.engines.state import COMMON_FIELDS, head_reader
from pacexp.maze.nodes import GHOSTS, record_type

# Where a ghost stands. One that is HALFWAY is half a tile short of its node. One that has SNAPPED
# is on its node, since its timer has just run out.
ON_TILE, HALFWAY, SNAPPED = range(3)

HEAD = record_type([*COMMON_FIELDS, ("scared", "i1", GHOSTS), ("stance", "i1", GHOSTS)])
PILL_BITS = HEAD.itemsize
head_of = head_reader(HEAD)

LEVEL = record_type([*LEVEL_FIELDS, ("start_heading", "i8", GHOSTS), ("directional", "?")])
