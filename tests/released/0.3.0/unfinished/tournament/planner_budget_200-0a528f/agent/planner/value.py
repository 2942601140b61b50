"""What a search step earns, and what a state promises."""

import numpy as np

from pacexp import kernel
from pacexp.kernel import State, Tables

from .model import PILL_POINTS, Settings

FAR = 60  # tiles; stands for a ghost that is in the lair or walled off
FARTHER_THAN_ANY = 1 << 30  # nodes


@kernel.inlined
def reward(
    tables: Tables, parent: State, child: State, spent: int, power_left: int, settings: Settings
) -> float:
    """`spent` power pills were eaten in this step, and `power_left` remain."""
    pills = kernel.pills_left(tables, child)
    eaten = kernel.pills_left(tables, parent) - pills
    gained = settings.points * (kernel.score(tables, child) - kernel.score(tables, parent))
    points = gained - PILL_POINTS * eaten  # pills are valued apart, below
    most = settings.best_step + kernel.fruit_points(tables, parent)
    value = min(points, most) - settings.reserve * spent
    if power_left == 0 or settings.spare_pills == 0:
        return value + max(settings.pill, PILL_POINTS) * eaten
    if pills >= settings.spare_pills:
        return value + settings.pill * eaten
    return value - eaten * (settings.pill if pills else settings.last_pill)


@kernel.compiled
def judge(
    tables: Tables, state: State, power_left: int, target: int, settings: Settings
) -> tuple[float, float, float]:
    """Return the cost of the state's brushes and of a hunt's luck, its promise, and its lag.

    `target` is a pill to head for, or NO_PILL.
    """
    pacman = kernel.pacman(tables, state)
    cost, lag, edible, gaps = 0.0, 0.0, 0, 0
    for ghost in range(kernel.ghost_count(tables, state)):
        gap = _gap(tables, state, pacman, ghost, settings)
        gaps += gap
        if kernel.edible_time(tables, state, ghost):
            edible |= 1 << ghost
        elif gap <= settings.berth:
            cost += settings.brush
    promise = 0.0
    if edible:
        cost += settings.luck
        promise = _hunt(tables, state, edible, settings)
    fruit = kernel.fruit_node(tables, state)
    if fruit != kernel.NO_FRUIT:
        away = kernel.distance(tables, state, pacman, fruit) / (FAR * settings.tile)
        promise += settings.fruit * kernel.fruit_points(tables, state) / (1 + away)
    only_spares = kernel.pills_left(tables, state) <= settings.spare_pills
    if power_left and (settings.reserve > 0 or only_spares):
        if edible:
            gaps = FAR * settings.tile
        lag = settings.gather * gaps + _ambush(tables, state, settings)
    elif target != kernel.NO_PILL and kernel.pill_present(tables, state, target):
        node = kernel.pill_node(tables, state, target)
        lag = settings.pull * kernel.distance(tables, state, node, pacman)
    return cost, promise, lag


@kernel.inlined
def _gap(tables: Tables, state: State, node: int, ghost: int, settings: Settings) -> int:
    wait, place = kernel.lair_wait(tables, state, ghost), kernel.ghost_node(tables, state, ghost)
    if wait:
        place = kernel.ghost_start(tables, state, ghost)
    gap = kernel.distance(tables, state, node, place)
    return FAR * settings.tile if gap == kernel.NO_PATH else gap + wait


@kernel.inlined
def _hunt(tables: Tables, state: State, edible: int, settings: Settings) -> float:
    """The points to expect from running down a mask of edible ghosts, nearest first."""
    node, ticks, expected = kernel.pacman(tables, state), 0.0, 0.0
    worth = min(settings.points * kernel.ghost_value(tables, state), settings.best_step / 2)
    while edible:
        nearest, least = 0, FARTHER_THAN_ANY
        for ghost in range(kernel.GHOSTS):
            if kernel.in_mask(edible, ghost):
                gap = _gap(tables, state, node, ghost, settings)
                if gap < least:
                    nearest, least = ghost, gap
        ticks += settings.pursuit * least
        left = kernel.edible_time(tables, state, nearest)
        lateness = ticks / left
        expected += worth / (1 + lateness**settings.steepness) - settings.chase_cost * ticks
        node = kernel.ghost_node(tables, state, nearest)
        edible ^= 1 << nearest
        worth *= settings.ghost_value_factor
    return expected


@kernel.inlined
def _ambush(tables: Tables, state: State, settings: Settings) -> float:
    """How far everyone is from the power pill that suits best."""
    pacman = kernel.pacman(tables, state)
    least, first = np.inf, kernel.pill_count(tables, state)
    for pill in range(first, first + kernel.power_pill_count(tables, state)):
        if kernel.pill_present(tables, state, pill):
            node = kernel.pill_node(tables, state, pill)
            total = settings.approach * kernel.distance(tables, state, node, pacman)
            for ghost in range(kernel.ghost_count(tables, state)):
                total += settings.ambush * _gap(tables, state, node, ghost, settings)
            least = min(least, total)
    return least
