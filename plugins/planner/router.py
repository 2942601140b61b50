"""Plays by routes.py, with a new search for every move."""

import numpy as np

from pacexp import Direction, View, kernel

from .model import MOVES, Effort
from .odds import MOST_PLACES, PLACE, WAYS, new_ghost_map
from .routes import ROUTE, Prices, Routes, search
from .safety import new_stack, weigh_risks
from .settings import Keys, settings_for

NARROWEST, WIDEST = 4, 1000  # the beam; a small budget shortens the horizon instead


class Router:
    """For one maze of one game."""

    def __init__(self, view: View, budget: int, keys: Keys) -> None:
        self.maze, self.stream = view.maze, view.stream
        self.keys, self.stack = keys, new_stack(view.state.size)
        self.check_budget = budget // 2 if view.death_cost and keys.futures else 0
        budget -= self.check_budget
        ticks = max(min(keys.horizon, budget // NARROWEST), 1)
        width = min(budget // ticks, WIDEST)
        nodes, room = len(view.maze), WAYS * width
        self.routes = Routes(
            ends=np.empty((2, room), ROUTE),
            places=np.empty((2, room, MOST_PLACES), PLACE),
            trails=np.empty((2, room, ticks), np.int32),
            kept=np.empty(width, np.int32),
            heap=np.empty(room, kernel.HEAP_ENTRY),
            kept_at=np.empty((nodes, WAYS), np.int32),
            best=np.empty(ticks, np.int32),
            to_pill=np.empty(nodes, np.int32),
            ghosts=new_ghost_map(view.maze),
            penalties=np.zeros(MOVES),
            ghost_value=view.ghost_value if view.tick_cost and view.ghosts else 0,
        )
        self.bytes = self.routes.ends.nbytes + self.routes.places.nbytes + self.routes.trails.nbytes
        prices = Prices(*(float(getattr(keys.weights, f"route_{name}")) for name in Prices._fields))
        self.search = kernel.bind(search, view, prices, self.routes)

    def fits(self, view: View) -> bool:
        return view.maze is self.maze and view.stream is self.stream

    def act(self, view: View) -> Direction | None:
        check = self.check_first_moves(view) if self.check_budget else Effort(0, 0)
        length, expanded, generated = self.search(view)
        view.report(check.expanded + expanded, check.generated + generated, length, self.bytes)
        trail = self.routes.best[:length].tolist()
        view.mark(trail)
        neighbours = view.maze.neighbours(view.pacman)
        return next((move for move, node in neighbours.items() if [node] == trail[:1]), None)

    def check_first_moves(self, view: View) -> Effort:
        """Penalise those that may end in a trap. A route would risk that for a few pills."""
        budget, risks = self.check_budget, self.routes.penalties
        settings = settings_for(view, self.keys, 0.0, budget)
        tables, root = view.tables, view.state
        effort = weigh_risks(tables, root, view.stream, settings, budget, self.stack, risks)
        risks *= settings.risk
        return effort
