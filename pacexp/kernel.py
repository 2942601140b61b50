"""Building blocks for compiled agents, the same on every engine. See docs/reference.md."""

# ruff: noqa: F403, F405

from pacexp.base.jit import compiled, inlined
from pacexp.engines.engine import Tables
from pacexp.engines.fruit import NO_FRUIT
from pacexp.engines.generic import *
from pacexp.engines.state import BY_CHANCE, NO_REVERSAL, REVERSAL, STOPPED, State, copy
from pacexp.engines.stream import Stream, below, unit
from pacexp.maze.direction import NO_MOVE
from pacexp.maze.masks import first_direction, in_mask, opposite
from pacexp.maze.nodes import GHOSTS, NO_PATH, NO_PILL, WALL
from pacexp.search.graph import GraphSearch, cheapest_goal, new_graph_search
from pacexp.search.heap import HEAP_ENTRY, heap_pop, heap_push

__all__ = [
    "BY_CHANCE",
    "GHOSTS",
    "HEAP_ENTRY",
    "NO_FRUIT",
    "NO_MOVE",
    "NO_PATH",
    "NO_PILL",
    "NO_REVERSAL",
    "REVERSAL",
    "STOPPED",
    "WALL",
    "GraphSearch",
    "State",
    "Stream",
    "Tables",
    "below",
    "bind",
    "cheapest_goal",
    "cleared",
    "compiled",
    "copy",
    "died",
    "distance",
    "edible_time",
    "first_direction",
    "fruit_kind",
    "fruit_node",
    "fruit_points",
    "ghost_chance",
    "ghost_count",
    "ghost_heading",
    "ghost_node",
    "ghost_start",
    "ghost_value",
    "heading",
    "heap_pop",
    "heap_push",
    "in_mask",
    "inlined",
    "invincible",
    "lair_time",
    "lair_wait",
    "legal_moves",
    "level",
    "lives",
    "lost",
    "nearest_pill",
    "neighbour",
    "new_graph_search",
    "opposite",
    "over",
    "pacman",
    "pill_at",
    "pill_count",
    "pill_node",
    "pill_present",
    "pills_left",
    "power_pill_count",
    "power_pill_time",
    "score",
    "state_hash",
    "step",
    "step_supposing",
    "tick",
    "unit",
]
