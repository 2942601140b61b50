"""Small positions in which every right solution makes the same move, and a mistake changes it.

The assignment leaves open the order among nodes of one depth, whether the last node of the budget
is expanded, and which nodes `avg` averages. A test tries each position under all those readings.
"""

from typing import NamedTuple

from pacexp.checks.mistake import Mistake
from pacexp.maze.tiles import PILL, WALL_TILE, TileMap

_CORRIDOR_LENGTH = 10


class Position(NamedTuple):
    """Pac-Man stands between two corridors, each of which is written from its near end."""

    better: str
    worse: str
    budget: int
    propagation: str
    reason: str
    """Why the first corridor is the better one."""
    mistake: Mistake
    skipped_after: tuple[Mistake, ...] = ()
    """An agent with one of these mistakes may fail here too, so it is not asked."""

    def maze(self, better_is_up: bool) -> TileMap:
        """A wall on his left keeps Pac-Man in place in the first tick, which takes no move."""
        up, down = (self.better, self.worse) if better_is_up else (self.worse, self.better)
        inside = [_corridor(up), "P", _corridor(down)]
        rows = ["", *inside, ""]
        return TileMap(
            "position", tuple(f"#{row}".ljust(_CORRIDOR_LENGTH + 2, "#") for row in rows)
        )


def _corridor(start: str) -> str:
    """Unless it is a dead end, a pill far along it keeps the level from being cleared."""
    return start if start.endswith(WALL_TILE) else start.ljust(_CORRIDOR_LENGTH - 1) + PILL


INTO_A_WALL = Mistake(
    "a move that is not possible can be chosen",
    "Only a possible move gets a value. Start the others lower than any reward can be, not at 0.",
)
_BEST_MOVE = Mistake(
    "the move with the highest value is not the one played",
    "Try each possible move on a copy of the state. Its reward is the rise in the score. Play the "
    "move whose value is highest.",
)
_REACH = Mistake(
    "deeper rewards do not reach the first move, or the search stops short of them",
    "Expand the nodes of least depth first, until `budget` nodes have been expanded; generated "
    "ones do not count. Credit every node's reward to the first move on its path.",
)
_AVERAGE = Mistake(
    "with avg, deeper rewards do not reach the first move",
    "With avg, a first move's value is the mean of the accumulated rewards of the nodes below it.",
)
_BUDGET = Mistake(
    "the budget is far overrun",
    "Count each node whose moves you try, and stop when that count reaches the budget.",
)
_DISCOUNT = Mistake(
    "rewards are not discounted",
    "Multiply a node's reward by 0.99 to the power of its depth, and set the depth before you do. "
    "Propagate that reward, not the game's score.",
)
_ACCUMULATION = Mistake(
    "rewards are not accumulated",
    "A node's accumulated reward is its own reward plus its parent's accumulated reward.",
)
_POWER_PILL = Mistake(
    "the heuristic's 10 for a power pill is missing",
    "A power pill scores no points. Add 10 to the reward of a node in which Pac-Man is invincible, "
    "if he was not in its parent. Propagate the reward, not the game's score.",
)
_LOST_LIFE = Mistake(
    "a lost life costs nothing",
    "Take 10 from the reward of a node that has fewer lives than its parent.",
)
_MIXED_UP = Mistake(
    "max and avg are mixed up",
    "With max, a first move's value is the highest accumulated reward of the nodes below it. With "
    "avg, it is their mean. If you have those right, check that a reward counts only the points "
    "gained since the parent, and that the discount is 0.99.",
)
_SUM = Mistake(
    "with avg, the rewards are added up and not averaged",
    "Divide the sum for each first move by the number of nodes that went into it.",
)

_FIRST = (_BEST_MOVE, _REACH)
_ALL_OTHERS = (*_FIRST, _AVERAGE, _BUDGET, _ACCUMULATION, _POWER_PILL)
# fmt: off
POSITIONS = (
    Position(".", "", 3, "max", "it eats a pill", _BEST_MOVE),
    Position("  .", "", 10, "max", "a pill is three steps away", _REACH, (_BEST_MOVE,)),
    Position(" .", "", 6, "avg", "a pill is two steps away", _AVERAGE, _FIRST),
    Position(".", "", 10, "max", "the pill is worth more now than later", _DISCOUNT, _FIRST),
    Position(" ...", " .", 18, "max", "three pills are worth more than one", _ACCUMULATION, _FIRST),
    Position(" o", "", 6, "max", "the power pill is worth 10", _POWER_PILL, _FIRST),
    Position("", ". 1#", 6, "max", "the pill on the other side costs a life", _LOST_LIFE, _FIRST),
    Position(" .", "   o", 6, "max", "the power pill is too far for this budget", _BUDGET, _FIRST),
    Position("    o", "...", 33, "max", "the power pill is worth most", _MIXED_UP, _ALL_OTHERS),
    Position("...", "    o", 33, "avg", "few paths reach the power pill", _MIXED_UP, _ALL_OTHERS),
    Position(".#", " .", 13, "avg", "all paths there eat a pill", _SUM, (*_ALL_OTHERS, _MIXED_UP)),
)
# fmt: on
