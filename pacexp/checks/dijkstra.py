"""Checks a budgeted Dijkstra from outside, by its move in each of a few positions."""

import dataclasses
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from pacexp.checks.agent import play_checked
from pacexp.checks.mistake import Evidence, Mistake
from pacexp.engines.agent_log import AgentLog
from pacexp.maze.direction import Direction
from pacexp.maze.tiles import PILL, WALL_TILE, TileMap
from pacexp.play.worker import Worker
from pacexp.runs.games.record import decode_moves
from pacexp.runs.job import Job

_CORRIDOR_LENGTH = 10

# A mistake may only cause a tie. The mirror image and further seeds keep it from passing by luck.
_SEEDS = range(8)
_TICKS = 2  # the first tick takes no move
_LEGEND = "c is Pac-Man, & a ghost, . a pill and * a power pill"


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


def wrong_moves(job: Job, worker: Worker) -> Iterator[tuple[Mistake, Evidence]]:
    """Yield one wrong move for each mistake. Raises `AgentError` if the agent fails."""
    found: set[Mistake] = set()
    for position in POSITIONS:
        is_worth_asking = found.isdisjoint([position.mistake, *position.skipped_after])
        if is_worth_asking and (wrong := _wrong_move(job, position, worker)):
            mistake, evidence = wrong
            if mistake not in found:
                yield mistake, evidence
            found |= {mistake, position.mistake}


def _wrong_move(job: Job, position: Position, worker: Worker) -> tuple[Mistake, Evidence] | None:
    posed = {way: _posed(job, position, way) for way in (Direction.UP, Direction.DOWN)}
    for expected, seed in product(posed, _SEEDS):
        worker.load(posed[expected])
        *_, got = decode_moves(play_checked(worker, seed, _TICKS).moves)
        if got != expected:
            mistake = INTO_A_WALL if got in (Direction.LEFT, Direction.RIGHT) else position.mistake
            keys = f"budget={position.budget} agent.propagation={position.propagation}"
            return mistake, {
                "Position": [keys, *_drawing(posed[expected], seed).splitlines(), _LEGEND],
                "Expected": [f"{expected.name.lower()}, since {position.reason}"],
                "Got": [got.name.lower() if got else "no move"],
            }
    return None


def _posed(job: Job, position: Position, expected: Direction) -> Job:
    keys = {**job.agent.parameters, "propagation": position.propagation}
    return dataclasses.replace(
        job,
        agent=dataclasses.replace(job.agent, budget=position.budget, parameters=keys),
        setup=dataclasses.replace(job.setup, series=(position.maze(expected is Direction.UP),)),
    )


def _drawing(job: Job, seed: int) -> str:
    from pacexp.engines.game import new_game  # numba is slow to import

    game = new_game(job.setup.arena(), seed, AgentLog(seed))
    game.step()
    return game.view.draw()
