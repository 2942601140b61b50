"""The heuristic weights of the shipped agents: the schema and the defaults of `heuristic.*`.

The files dijkstra.yaml, ucs.yaml and planner.yaml in conf/heuristic say what each one means.
An unfinished study of release 0.2.0 resumes with its own copy of an agent, which reads these names.
"""

from dataclasses import asdict, dataclass
from typing import Annotated

from pacexp.base.validation import Range, field_types

Weight = Annotated[float, Range(0, 1e9)]
Tiles = Annotated[float, Range(0, 1000)]
Pills = Annotated[int, Range(0, 100_000)]
Share = Annotated[float, Range(0, 1)]


@dataclass(frozen=True)
class StateWeights:
    """The weights of dijkstra, which searches over game states. They are in points of score."""

    invincible: Weight = 10.0
    life_lost: Weight = 10.0
    game_over: Weight = 100.0
    discount: Annotated[float, Range(0, 1)] = 0.99
    food_pull: Weight = 0.0


@dataclass(frozen=True)
class MazeWeights:
    """The weights of ucs, which searches the maze. A plain link costs 1; distances are in tiles."""

    ghost: Weight = 1000.0
    ghost_near: Weight = 32.78
    ghost_towards: Weight = 2.739
    ghost_heading: Weight = 162.7
    power_pill: Weight = 108.9
    near: Tiles = 4.192
    sight: Tiles = 15.88
    margin: Tiles = 0.1548
    escape: Tiles = 11.72
    chase: Annotated[float, Range(0, 100)] = 0.7524
    lure: Tiles = 0.7119
    strike: Tiles = 0.6861
    crowd: Tiles = 7.314


@dataclass(frozen=True)
class PlannerWeights:
    """The weights of planner. They are in Ms. Pac-Man's points; distances are in tiles."""

    reserve: Weight = 2900.0
    lure_ticks: Weight = 800.0
    gather: Weight = 12.0
    ambush: Weight = 4.0
    approach: Weight = 8.0
    pursuit: Annotated[float, Range(0.1, 10)] = 1.3
    pill: Weight = 3.0
    brush: Weight = 30.0
    risk: Weight = 20000.0
    impatience: Annotated[float, Range(0, 0.5)] = 0.002
    doubt: Weight = 60.0
    haste: Annotated[float, Range(0, 0.5)] = 0.12
    berth: Tiles = 1.5
    usual_surprises: Share = 0.006
    wary_ticks: Annotated[float, Range(1, 100_000)] = 120.0
    wary_approach: Weight = 20.0
    wary_haste: Annotated[float, Range(0, 0.5)] = 0.38

    spare_ticks: Weight = 200.0
    spare_pills: Pills = 30
    last_pill: Weight = 3000.0
    pull: Weight = 2.0
    clear: Weight = 500.0
    best_step: Weight = 3000.0
    luck: Weight = 3.3
    chase_cost: Weight = 0.2
    steepness: Annotated[int, Range(1, 20)] = 6
    fruit: Share = 0.7

    # These weights apply on engines where running out of time costs a life.
    hurry_tick: Weight = 7.0
    hurry_hunt_ticks: Weight = 150.0
    hurry_lure_ticks: Weight = 100.0
    hurry_pull: Weight = 40.0
    hurry_spare_pills: Pills = 1

    # These weights price routes, on engines where the chance of each ghost move is known.
    route_death: Weight = 900.0
    route_fade: Share = 0.03
    route_impatience: Share = 0.014
    route_tidy: Weight = 30.0
    route_pull: Weight = 1.3
    route_reserve: Weight = 30.0
    route_ghost: Weight = 200.0
    route_hunt_ticks: Weight = 2.0


_SHIPPED = (StateWeights, MazeWeights, PlannerWeights)
KNOWN_WEIGHTS = {name: kind for shipped in _SHIPPED for name, kind in field_types(shipped).items()}
DEFAULT_WEIGHTS = {name: value for shipped in _SHIPPED for name, value in asdict(shipped()).items()}
