"""Plays by routes.py, with a new search for every move."""

import numpy as np

from pacexp import Direction, View, kernel

from .odds import MOST_PLACES, PLACE, WAYS, new_ghost_map
from .routes import ROUTE, Prices, Routes, search
from .settings import Keys

NARROWEST, WIDEST = 4, 1000  # the beam; a small budget shortens the horizon instead


class Router:
    """For one maze of one game."""

    def __init__(self, view: View, budget: int, keys: Keys) -> None:
        self.maze, self.stream = view.maze, view.stream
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
        )
        self.bytes = self.routes.ends.nbytes + self.routes.places.nbytes + self.routes.trails.nbytes
        prices = Prices(*(float(getattr(keys.weights, f"route_{name}")) for name in Prices._fields))
        self.search = kernel.bind(search, view, prices, self.routes)

    def fits(self, view: View) -> bool:
        return view.maze is self.maze and view.stream is self.stream

    def act(self, view: View) -> Direction | None:
        length, expanded, generated = self.search(view)
        view.report(expanded, generated, length, self.bytes)
        trail = self.routes.best[:length].tolist()
        view.mark(trail)
        neighbours = view.maze.neighbours(view.pacman)
        return next((move for move, node in neighbours.items() if [node] == trail[:1]), None)
