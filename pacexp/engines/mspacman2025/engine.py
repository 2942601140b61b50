"""Joins the Ms. Pac-Man of 2025 to `Game` and `View`. What is not named here is as in 2018."""

import dataclasses
import functools

import numpy as np

from pacexp.engines.engine import Tables
from pacexp.engines.mspacman import engine as of_2018
from pacexp.engines.mspacman2025 import fruit, lair, tick
from pacexp.engines.mspacman2025.rules import MsPacMan2025Rules
from pacexp.engines.mspacman2025.state import HEAD, NODE
from pacexp.engines.state import field_reader
from pacexp.maze.graph import Maze
from pacexp.maze.nodes import Records
from pacexp.maze.series import Series


class MsPacMan2025Tables(Tables):
    pass


def _build(
    series: Series, rules: MsPacMan2025Rules, team: str
) -> tuple[list[Maze], Records, Records]:
    mazes, levels, plain_nodes = of_2018.build(series, rules, team)
    nodes = np.zeros(len(plain_nodes), NODE)
    nodes[list(plain_nodes.dtype.names or ())] = plain_nodes
    for level in levels:
        maze, own = mazes[level.maze], nodes[level.first_node :][: level.node_count]
        mouths = _mouths(maze, own)
        level.mouth_count = len(mouths)
        own["home_of_mouth"][: len(mouths)] = mouths
        own["is_mouth"][mouths] = True
    return mazes, levels, nodes


def _mouths(maze: Maze, nodes: Records) -> list[int]:
    """The ends of the tunnels that Pac-Man can reach; without any, the corners."""
    ends = np.flatnonzero(nodes["wraps"]).tolist()
    return [node for node in ends if node in maze.reachable] or sorted(set(maze.corners))


ENGINE = dataclasses.replace(
    of_2018.ENGINE,
    head=HEAD,
    tables=MsPacMan2025Tables,
    build=_build,
    step_steered=functools.partial(of_2018.step_with_ghost_moves, tick.step_steered),
    start=tick.start,
    step=tick.step,
    lair_wait=lair.lair_wait,
    fruit_node=fruit.fruit_node,
    fruit_kind=fruit.fruit_kind,
    read_fruit=field_reader(HEAD, "fruit", "fruit_kind"),
)
