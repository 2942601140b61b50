"""Where the ghosts may be, and with what chance, as Pac-Man walks a route.

Given his route, each ghost goes its own way. So one list of places holds all their futures.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pacexp import Direction, Maze, View, kernel
from pacexp.kernel import WALL, State, Tables

from .model import record_of

WAYS = len(Direction)
PLACE = record_of(chance="f4", pose="i4")  # pose: node * WAYS + heading
LEAST_CHANCE = 0.03  # a less likely turn is forgotten, which keeps the list short
MOST_PLACES = int(kernel.GHOSTS / LEAST_CHANCE) + 1
HAS_A_CHOICE = -1
REST_EVERY = 4  # ticks, while edible

Places = NDArray[Any]


class GhostMap(NamedTuple):
    exits: NDArray[np.int32]
    onward: NDArray[np.int32]  # [pose]: the next pose, or HAS_A_CHOICE
    listed_at: NDArray[np.int32]  # [pose]: where it was last put in a list


def knows_odds(view: View) -> bool:
    node = view.pacman
    chance = kernel.ghost_chance(view.tables, view.state, node, 0, False, node, 0)
    return not np.isnan(chance)


def new_ghost_map(maze: Maze) -> GhostMap:
    exits = maze.ghost_exits
    onward = np.empty((len(maze), WAYS), np.int32)
    for heading in Direction:
        is_open = exits != WALL
        is_open[:, heading.opposite] = False
        way = is_open.argmax(axis=1)
        pose = exits[np.arange(len(maze)), way] * WAYS + way
        onward[:, heading] = np.where(is_open.sum(axis=1) == 1, pose, HAS_A_CHOICE)
    return GhostMap(exits, onward.ravel(), np.zeros(onward.size, np.int32))


@kernel.inlined
def place_ghosts(tables: Tables, state: State, places: Places) -> int:
    """List where the ghosts are now, and return the number of places."""
    for ghost in range(kernel.ghost_count(tables, state)):
        node = kernel.ghost_node(tables, state, ghost)
        places[ghost].chance = 1.0
        places[ghost].pose = node * WAYS + kernel.ghost_heading(tables, state, ghost)
    return kernel.ghost_count(tables, state)


@kernel.inlined
def move_ghosts(
    tables: Tables,
    state: State,
    ghosts: GhostMap,
    before: Places,
    after: Places,
    pacman: int,
    edible_time: int,
) -> tuple[int, float]:
    """One tick. Returns the places in `after`, and how many ghosts Pac-Man can expect to meet."""
    count, met, edible = 0, 0.0, edible_time > 0
    rests = edible and edible_time % REST_EVERY == 0
    for place in before:
        node, heading = place.pose // WAYS, place.pose % WAYS
        onward = place.pose if rests else ghosts.onward[place.pose]
        if node == pacman or onward // WAYS == pacman:
            met += place.chance
        elif onward != HAS_A_CHOICE:
            after[count].chance, after[count].pose = place.chance, onward
            count += 1
        else:
            for way in range(WAYS):
                ahead = ghosts.exits[node, way]
                if ahead == WALL:
                    continue
                chance = kernel.ghost_chance(tables, state, node, heading, edible, pacman, way)
                if ahead == pacman:
                    met += place.chance * chance
                else:
                    count = _add(ghosts, after, count, ahead * WAYS + way, place.chance * chance)
    if edible:  # those that were eaten are home at once
        count = _add(ghosts, after, count, kernel.ghost_start(tables, state, 0) * WAYS, met)
    return count, met


@kernel.inlined
def _add(ghosts: GhostMap, places: Places, count: int, pose: int, chance: float) -> int:
    at = ghosts.listed_at[pose]
    if at < count and places[at].pose == pose:
        places[at].chance += chance
        return count
    if chance < LEAST_CHANCE:
        return count
    places[count].chance, places[count].pose = chance, pose
    ghosts.listed_at[pose] = count
    return count + 1
