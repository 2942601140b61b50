"""how fast a student's file gets successor states through Berkeley's API"""

from benchmarks.measure import MEDIUM_CLASSIC, race, show
from pacexp import Game
from pacexp.agents.berkeley.board import Board
from pacexp.agents.berkeley.pacman import GameState

_ORIGINAL = 10_000  # successors a second
_TURNS = 15  # five rounds


def _successors(state: GameState, turn: int, reads: bool) -> int:
    """Generate the whole tree below a state. With `reads`, look at each state as agents do."""
    if reads:
        state.getScore(), state.getPacmanPosition(), state.getGhostStates()
        state.getFood().asList()
    agent, count = turn % state.getNumAgents(), 0
    for action in state.getLegalActions(agent) if turn < _TURNS else ():
        count += 1 + _successors(state.generateSuccessor(agent, action), turn + 1, reads)
    return count


def main() -> None:
    view = Game("berkeley", MEDIUM_CLASSIC).view
    start = GameState(Board(view), view.state)
    count = _successors(start, 0, False)
    alone, reading = race(lambda: _successors(start, 0, False), lambda: _successors(start, 0, True))
    detail = f"{count / alone:,.0f} a second, in a tree of {count:,}"
    show("successors, as a multiple of 10,000 a second", count / alone / _ORIGINAL, ">= 20", detail)
    detail = f"{count / reading:,.0f} a second"
    show("the same, reading the food and actors of each", count / reading / _ORIGINAL, "", detail)
