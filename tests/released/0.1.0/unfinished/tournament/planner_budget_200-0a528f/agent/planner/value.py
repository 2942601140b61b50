"""What a search step earns, and what a state promises."""

from pacexp import kernel
from pacexp.kernel import State, Tables

from .model import Settings

CLEAR_BONUS = 500.0
LAST_PILL_PENALTY = 3000.0
BEST_STEP = 3000.0  # console's chains double without end, and must not outweigh a life
FOOD_PULL = 0.5  # a node
FAR = 60  # tiles; stands for a ghost that is in the lair or walled off


@kernel.inlined
def reward(
    tables: Tables, parent: State, child: State, spent: int, power_left: int, s: Settings
) -> float:
    """`spent` power pills were eaten in this step, and `power_left` remain."""
    pills = kernel.pills_left(tables, child)
    eaten = kernel.pills_left(tables, parent) - pills
    points = s.points * (kernel.score(tables, child) - kernel.score(tables, parent)) - 10 * eaten
    value = min(points, BEST_STEP) - s.reserve * spent
    if power_left == 0 or s.spare_pills == 0:
        return value + 10.0 * eaten
    if pills >= s.spare_pills:
        return value + s.pill * eaten
    return value - eaten * (s.pill if pills else LAST_PILL_PENALTY)


@kernel.compiled
def judge(
    tables: Tables, state: State, power_left: int, food: int, s: Settings
) -> tuple[float, float, float]:
    """The state's cost, the points that its hunt promises, and how far it is from the next gain.

    `food` is a pill to head for, or NO_PILL.
    """
    pacman = kernel.pacman(tables, state)
    cost, lag, prey, gaps = 0.0, 0.0, 0, 0
    for ghost in range(kernel.ghost_count(tables, state)):
        gap = _gap(tables, state, pacman, ghost, s)
        gaps += gap
        if kernel.edible_time(tables, state, ghost):
            prey |= 1 << ghost
        elif gap <= s.berth:
            cost += s.brush
    promise = _hunt(tables, state, prey, s) if prey else 0.0
    if power_left and s.reserve > 0:
        if prey:
            gaps = FAR * s.tile
        lag = s.gather * gaps + _ambush(tables, state, s)
    elif food != kernel.NO_PILL and kernel.pill_present(tables, state, food):
        node = kernel.pill_node(tables, state, food)
        lag = FOOD_PULL * kernel.distance(tables, state, node, pacman)
    return cost, promise, lag


@kernel.inlined
def _gap(tables: Tables, state: State, node: int, ghost: int, s: Settings) -> int:
    wait, place = kernel.lair_time(tables, state, ghost), kernel.ghost_node(tables, state, ghost)
    if wait:
        place = kernel.ghost_start(tables, state, ghost)
    gap = kernel.distance(tables, state, node, place)
    return FAR * s.tile if gap == kernel.NO_PATH else gap + wait


@kernel.inlined
def _hunt(tables: Tables, state: State, prey: int, s: Settings) -> float:
    """The points to expect from running down the edible ghosts, nearest first."""
    node, ticks, expected = kernel.pacman(tables, state), 0.0, 0.0
    worth = min(s.points * kernel.ghost_value(tables, state), BEST_STEP / 2)
    while prey:
        nearest, least = 0, 1 << 30
        for ghost in range(4):
            gap = _gap(tables, state, node, ghost, s) if prey >> ghost & 1 else least
            if gap < least:
                nearest, least = ghost, gap
        ticks += s.pursuit * least
        left = kernel.edible_time(tables, state, nearest)
        lateness = ticks / left
        expected += worth / (1 + lateness**6) - 0.2 * ticks
        node = kernel.ghost_node(tables, state, nearest)
        prey ^= 1 << nearest
        worth *= 2
    return expected


@kernel.inlined
def _ambush(tables: Tables, state: State, s: Settings) -> float:
    """How far everyone is from the power pill that suits best."""
    least, first = 1e18, kernel.pill_count(tables, state)
    for pill in range(first, first + kernel.power_pill_count(tables, state)):
        if kernel.pill_present(tables, state, pill):
            node = kernel.pill_node(tables, state, pill)
            total = s.approach * kernel.distance(tables, state, node, kernel.pacman(tables, state))
            for ghost in range(kernel.ghost_count(tables, state)):
                total += s.ambush * _gap(tables, state, node, ghost, s)
            least = min(least, total)
    return least
