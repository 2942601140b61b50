"""The berkeley engine's state and tables."""

from typing import NamedTuple

from pacexp.engines.engine import LEVEL_FIELDS
from pacexp.engines.state import COMMON_FIELDS, head_reader
from pacexp.maze.distances import DistanceCache
from pacexp.maze.nodes import GHOSTS, Records, record_type

# Where a ghost stands. One that is HALFWAY is half a tile short of its node. One that has SNAPPED
# is on its node, since its timer has just run out.
ON_TILE, HALFWAY, SNAPPED = range(3)

HEAD = record_type([*COMMON_FIELDS, ("scared", "i1", GHOSTS), ("stance", "i1", GHOSTS)])
PILL_BITS = HEAD.itemsize
head_of = head_reader(HEAD)

LEVEL = record_type([*LEVEL_FIELDS, ("start_heading", "i8", GHOSTS), ("directional", "?")])


class BerkeleyTables(NamedTuple):
    levels: Records
    nodes: Records
    distances: DistanceCache
    other_team: bool | None
