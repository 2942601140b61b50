"""Works out the settings of one search from the weights, the rules, patience and doubt.

Patience falls from 1 to 0 as a level's time runs out. Doubt rises from 0 to 1 as ghosts go ways
that were not foreseen: an ambush is not worth planning against ghosts that are so random.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pacexp import PlannerWeights, View, kernel
from pacexp.kernel import State, Tables

from .model import PILL_POINTS, Settings
from .safety import ESCAPE_STEPS, LONG_ESCAPE_STEPS

SEED_BITS = 47
NARROWEST = 20  # the fewest states in a layer; a small allowance shortens the horizon instead
STRIDE_TILES = 3  # where a tile has several nodes
HUNT_STEPS = 10  # the horizon of a hunt, where ticks cost points
MORE_FUTURES = 4  # times as many are tried where a death costs points


class Keys(NamedTuple):
    """The planner's `agent.*` and `heuristic.*`."""

    horizon: int
    stride: int | None
    futures: int
    weights: PlannerWeights


def doubt_of(surprises: float, weights: PlannerWeights) -> float:
    return 1 - 1 / (1 + weights.doubt * max(surprises - weights.usual_surprises, 0))


def settings_for(view: View, keys: Keys, doubt: float, allowance: int) -> Settings:
    weights, tile = keys.weights, view.maze.nodes_per_tile
    stride = keys.stride or (STRIDE_TILES * tile if tile > 1 else 1)
    patience, spare_pills, pill, pull = pace_of(view, weights)
    horizon = round(keys.horizon * min(weights.wary_ticks / stride / keys.horizon, 1) ** doubt)
    haste = doubt * weights.haste + doubt**4 * weights.wary_haste
    futures = keys.futures * (MORE_FUTURES if view.death_cost else 1)
    # Where ticks cost points, a hunt must be direct: a detour for a pill should not pay, and a
    # long plan would wait for an edible ghost to come by, as it does only in the sampled future.
    hunt_tick = PILL_POINTS * view.tick_cost
    if view.tick_cost and view.invincible and not view.foresight:
        horizon = min(horizon, HUNT_STEPS)
    return Settings(
        seed=view.rng.getrandbits(SEED_BITS),
        reversal=kernel.BY_CHANCE if view.foresight else kernel.NO_REVERSAL,
        reversal_chance=view.reversal_chance,
        stride=stride,
        layers=max(min(horizon, allowance // NARROWEST), 1),
        futures=0 if view.foresight else futures,
        escape_steps=LONG_ESCAPE_STEPS if view.death_cost else ESCAPE_STEPS,
        tile=tile,
        points=PILL_POINTS / (view.pill_points or PILL_POINTS),
        ghost_value_factor=view.ghost_value_factor,
        spare_pills=int(spare_pills),
        reserve=weights.reserve * patience * (1 - doubt),
        gather=weights.gather / tile,
        ambush=weights.ambush / tile,
        approach=(weights.approach + doubt * weights.wary_approach) / tile,
        pursuit=float(weights.pursuit),
        berth=tile + 1 + doubt * weights.berth * tile,
        pill=float(pill),
        last_pill=float(weights.last_pill),
        pull=pull / tile,
        # The cost of ticks is reason enough to finish. A reward would cut the last hunt short.
        clear=PILL_POINTS if view.tick_cost else float(weights.clear),
        best_step=float(weights.best_step),
        chase_cost=weights.chase_cost + hunt_tick,
        steepness=int(weights.steepness),
        luck=0.0 if view.foresight else (weights.luck + hunt_tick) * stride,
        fruit=float(weights.fruit),
        brush=0.0 if view.foresight else float(weights.brush),
        risk=float(weights.risk),
        impatience=min(weights.impatience + haste, 1.0),
    )


def pace_of(view: View, weights: PlannerWeights) -> tuple[float, int, float, float]:
    """Return the patience, and the weights `spare_pills`, `pill` and `pull`, for the time left."""
    limit, power_pills = view.level_time_limit, max(len(view.power_pills), 1)
    spare_pills, pill, pull = weights.spare_pills, weights.pill, weights.pull
    if limit is None:  # nothing would end the wait for an ambush
        return 0.0, 0, pill, pull
    ticks_left = limit - view.level_time - weights.spare_ticks
    if view.timeout_costs_life:
        tour = tour_ticks(view, limit)
        ticks_each = (ticks_left - tour) / power_pills - weights.hurry_hunt_ticks
        patience = ticks_each / max(weights.hurry_lure_ticks, 1)
        pill = weights.hurry_tick * tour / (view.pills_left + power_pills)
        spare_pills, pull = weights.hurry_spare_pills, weights.hurry_pull
    else:
        patience = ticks_left / power_pills / max(weights.lure_ticks, 1)
    if not kernel.ghost_count(view.tables, view.state):
        return 0.0, 0, pill, pull
    return min(max(patience, 0.0), 1.0), spare_pills, pill, pull


def tour_ticks(view: View, most: int) -> int:
    """The ticks that it would take to eat all pills and power pills, or `most` if that is less."""
    stops = np.array(view.pills + view.power_pills, np.int64)
    if len(stops) * view.maze.nodes_per_tile > most:  # spares a large maze the work
        return most
    return min(max(_nearest_first(view.tables, view.state, stops), 0), most)


@kernel.compiled
def _nearest_first(tables: Tables, state: State, stops: NDArray[np.int64]) -> int:
    """The ticks of a tour that always goes to the nearest stop left. It overwrites `stops`."""
    node, ticks = kernel.pacman(tables, state), 0
    for done in range(len(stops)):
        nearest, least = done, kernel.distance(tables, state, node, stops[done])
        for stop in range(done + 1, len(stops)):
            gap = kernel.distance(tables, state, node, stops[stop])
            if gap < least:
                nearest, least = stop, gap
        node, ticks = stops[nearest], ticks + least
        stops[nearest] = stops[done]
    return ticks
