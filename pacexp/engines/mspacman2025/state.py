"""What 2025 adds to Ms. Pac-Man's state and tables."""

from pacexp.engines.mspacman.state import HEAD_FIELDS
from pacexp.engines.state import head_reader
from pacexp.maze.nodes import GHOSTS, NODE_FIELDS, record_type

HEAD = record_type(
    [
        *HEAD_FIELDS,
        ("fruit", "i4"),  # its node, or NO_FRUIT
        ("fruit_kind", "i1"),
        ("fruit_heading", "i1"),
        ("fruits_left", "i1"),  # that may still appear on this level
        # Where each ghost is within the lair. That only times its way out.
        ("spot_x", "i1", GHOSTS),
        ("spot_y", "i1", GHOSTS),
    ]
)
head_of = head_reader(HEAD)

# A mouth is a node by which fruit comes and goes. Record n has mouth n as its `home_of_mouth`.
NODE = record_type([("home_of_mouth", "i4"), ("is_mouth", "?"), *NODE_FIELDS])
