"""The heuristic weights of the shipped agents: the schema and the defaults of `heuristic.*`.

Stored copies of earlier agents read these classes too, so a weight keeps its name and its default.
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
    """For search over game states, in points of score."""

    invincible: Weight = 10.0
    """Reward for becoming invincible."""
    life_lost: Weight = 10.0
    """Penalty for a death."""
    game_over: Weight = 100.0
    """Further penalty for the last death."""
    discount: Annotated[float, Range(0, 1)] = 0.99
    """A reward at depth d counts discount^d."""
    food_pull: Weight = 0.0
    """Reward for each tile of progress towards the nearest pill."""


@dataclass(frozen=True)
class MazeWeights:
    """For search over the maze. A plain link costs 1; distances are in tiles."""

    ghost: Weight = 1000.0
    """Cost of a link onto a dangerous ghost."""
    ghost_near: Weight = 32.78
    """Cost beside a ghost, falling to nothing at `near`."""
    ghost_towards: Weight = 2.739
    """Cost of a link that leads towards a ghost within `near`."""
    ghost_heading: Weight = 162.7
    """Cost of a link where a ghost is heading and could arrive first."""
    power_pill: Weight = 108.9
    """Cost of a link onto a power pill that is being saved."""
    near: Tiles = 4.192
    """How far from a ghost those two costs reach."""
    sight: Tiles = 15.88
    """How far ahead of each ghost its possible ways are followed."""
    margin: Tiles = 0.1548
    """The lead by which Pac-Man must arrive first for a node to be safe."""
    escape: Tiles = 11.72
    """A pill is a goal only if Pac-Man can stay ahead of the ghosts for this long after it."""
    chase: Annotated[float, Range(0, 100)] = 0.7524
    """An edible ghost is a goal if it is nearer than this times its edible time."""
    lure: Tiles = 0.7119
    """With a ghost this close, Pac-Man waits beside a power pill."""
    strike: Tiles = 0.6861
    """With a ghost this close, Pac-Man eats it."""
    crowd: Tiles = 7.314
    """It is also eaten when the ghosts are this close on average."""


@dataclass(frozen=True)
class PlannerWeights:
    """For the planner, in Ms. Pac-Man's points; distances are in tiles."""

    reserve: Weight = 2900.0
    """What an unused power pill is worth while there is time: a hunt must beat this."""
    lure_ticks: Weight = 800.0
    """The reserve falls to nothing once fewer ticks than this are left for each power pill."""
    gather: Weight = 12.0
    """Penalty for each tile between a ghost and Pac-Man, while there is a power pill to use."""
    ambush: Weight = 4.0
    """Penalty for each tile between a ghost and the power pill that is nearest to them all."""
    approach: Weight = 8.0
    """The same for Pac-Man."""
    pursuit: Annotated[float, Range(0.1, 10)] = 1.3
    """Ticks that it is taken to cost to gain one node on an edible ghost."""
    pill: Weight = 3.0
    """Reward for a pill."""
    brush: Weight = 30.0
    """Penalty for each search step that ends next to a dangerous ghost."""
    risk: Weight = 20000.0
    """Penalty for a first move, times the share of sampled futures that have no way out."""
    impatience: Annotated[float, Range(0, 0.5)] = 0.002
    """The share by which rewards shrink with each search step."""
    doubt: Weight = 60.0
    """How quickly unforeseen moves of the ghosts raise doubt from 0 to 1, and lower the reserve."""
    haste: Annotated[float, Range(0, 0.5)] = 0.12
    """Added to `impatience` in full doubt."""
    berth: Tiles = 1.5
    """Added in full doubt to the distance that counts as next to a ghost."""
    usual_surprises: Share = 0.006
    """The share of ticks with an unforeseen move that raises no doubt, as reversals do."""
    wary_ticks: Annotated[float, Range(1, 100_000)] = 120.0
    """What a plan's horizon shrinks to in full doubt."""
    wary_approach: Weight = 20.0
    """Added to `approach` in full doubt."""
    wary_haste: Annotated[float, Range(0, 0.5)] = 0.38
    """Added to `impatience` like `haste`, but by the fourth power of doubt."""

    spare_ticks: Weight = 200.0
    """So many of a level's ticks are not counted as time to wait in."""
    spare_pills: Pills = 30
    """So many are left alone while there are power pills, or the level would end too soon."""
    last_pill: Weight = 3000.0
    """Penalty for eating the very last of them."""
    pull: Weight = 2.0
    """Penalty for each tile to the nearest pill, once no power pill is being saved."""
    clear: Weight = 500.0
    """Reward for ending a level."""
    best_step: Weight = 3000.0
    """The most that one step's ghosts count: console's chains must not outweigh a life."""
    luck: Weight = 3.3
    """Penalty for each tick of a hunt in a sampled future: a long one rests on more lucky turns."""
    chase_cost: Weight = 0.2
    """Penalty for each tick that the rest of a hunt is expected to take."""
    steepness: Annotated[int, Range(1, 20)] = 6
    """With which a ghost's worth falls once the chase would outlast its edible time."""
    fruit: Share = 0.7
    """The share of its points that a fruit close by counts before it is eaten."""

    # Where a timeout costs a life.
    hurry_tick: Weight = 7.0
    """In place of `pill`: the reward for each tick that a pill takes off a tour of them all."""
    hurry_hunt_ticks: Weight = 150.0
    """Set aside for each power pill, beside that tour."""
    hurry_lure_ticks: Weight = 100.0
    """In place of `lure_ticks`, of the ticks that then remain."""
    hurry_pull: Weight = 40.0
    """In place of `pull`."""
    hurry_spare_pills: Pills = 1
    """In place of `spare_pills`."""

    # Where the ghosts' chances are known, and routes are weighed against them.
    route_death: Weight = 900.0
    """Penalty for a certain death."""
    route_fade: Share = 0.03
    """The share by which that shrinks with each tick, since Pac-Man can still change his mind."""
    route_impatience: Share = 0.014
    """The share by which rewards shrink with each tick."""
    route_tidy: Weight = 30.0
    """Reward for finishing a row of pills, and penalty for splitting one."""
    route_pull: Weight = 1.3
    """Penalty for each tile from a route's end to the nearest pill."""
    route_reserve: Weight = 30.0
    """Penalty for eating a power pill."""
    route_ghost: Weight = 200.0
    """Reward for each ghost that Pac-Man can expect to catch."""
    route_hunt_ticks: Weight = 2.0
    """While ghosts stay edible for longer than this, the hunt is planned in a sampled future."""


_SHIPPED = (StateWeights, MazeWeights, PlannerWeights)
KNOWN_WEIGHTS = {name: kind for shipped in _SHIPPED for name, kind in field_types(shipped).items()}
DEFAULT_WEIGHTS = {name: value for shipped in _SHIPPED for name, value in asdict(shipped()).items()}
