"""The settings of one search, from the weights, the rules' facts, and two moods.

Patience falls from 1 to 0 as a level's time runs out. Doubt rises from 0 to 1 as ghosts go ways
that were not foreseen: the less they can be, the less a far-off ambush is worth planning.
"""

from typing import NamedTuple

from pacexp import PlannerWeights, View, kernel

from .model import PILL_POINTS, Settings
from .safety import ESCAPE_STEPS, LONG_ESCAPE_STEPS
from .tour import tour_ticks

SEED_BITS = 47
NARROWEST = 20  # the beam; a small allowance shortens the horizon instead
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


class Pace(NamedTuple):
    """What the level's clock makes of pills and power pills."""

    patience: float
    spare_pills: int
    pill: float
    pull: float


def pace_of(view: View, weights: PlannerWeights) -> Pace:
    limit, power_pills = view.level_time_limit, max(len(view.power_pills), 1)
    if limit is None:  # nothing would end the wait for an ambush
        return Pace(0.0, 0, weights.pill, weights.pull)
    ticks_left = limit - view.level_time - weights.spare_ticks
    if view.timeout_costs_life:
        tour = tour_ticks(view, limit)
        ticks_each = (ticks_left - tour) / power_pills - weights.hurry_hunt_ticks
        patience = ticks_each / max(weights.hurry_lure_ticks, 1)
        pill = weights.hurry_tick * tour / (view.pills_left + power_pills)
        pace = Pace(patience, weights.hurry_spare_pills, pill, weights.hurry_pull)
    else:
        patience = ticks_left / power_pills / max(weights.lure_ticks, 1)
        pace = Pace(patience, weights.spare_pills, weights.pill, weights.pull)
    if not kernel.ghost_count(view.tables, view.state):
        return pace._replace(patience=0.0, spare_pills=0)
    return pace._replace(patience=min(max(patience, 0.0), 1.0))


def settings_for(view: View, keys: Keys, doubt: float, allowance: int) -> Settings:
    weights, tile = keys.weights, view.maze.nodes_per_tile
    stride = keys.stride or (STRIDE_TILES * tile if tile > 1 else 1)
    pace = pace_of(view, weights)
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
        spare_pills=int(pace.spare_pills),
        reserve=weights.reserve * pace.patience * (1 - doubt),
        gather=weights.gather / tile,
        ambush=weights.ambush / tile,
        approach=(weights.approach + doubt * weights.wary_approach) / tile,
        pursuit=float(weights.pursuit),
        berth=tile + 1 + doubt * weights.berth * tile,
        pill=float(pace.pill),
        last_pill=float(weights.last_pill),
        pull=pace.pull / tile,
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
