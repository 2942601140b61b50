"""Uniform-cost search over the maze, with costs shaped by the ghosts (Charles University).

On every tick it does four things, a file each. They share the arrays of board.py, and
spread.py has the breadth-first search.

    ghosts.py   where the ghosts can be and when, and where Pac-Man is there first
    costs.py    what each link costs
    goals.py    which nodes are goals
    search.py   the first step of the cheapest path to a goal
"""

from .agent import Ucs

STATELESS = True  # no game leaves anything in these modules, so they are imported only once

__all__ = ["Ucs"]
