"""The planner's keys, and which of its two ways of playing makes a move."""

from typing import Annotated

from pacexp import Direction, PlannerWeights, Range, View

from .follower import Follower
from .odds import knows_odds
from .router import Router
from .settings import Keys
from .unused import unused_weights

FUTURES = 8


class Planner:
    """`budget` is the nodes expanded a move on average: moves that follow a plan save theirs."""

    def __init__(
        self,
        budget: int = 1000,
        horizon: Annotated[int, Range(1, 1000)] = 48,
        stride: Annotated[int, Range(1, 100)] | None = None,
        futures: Annotated[int, Range(0, 1000)] = FUTURES,
        heuristic: PlannerWeights = PlannerWeights(),
    ) -> None:
        self.budget, self.keys = budget, Keys(horizon, stride, futures, heuristic)
        self.follower = Follower(budget, self.keys)
        self.router: Router | None = None

    def act(self, view: View) -> Direction | None:
        if not self.takes_routes(view):
            return self.follower.act(view)
        if any(ghost.edible_time > self.keys.weights.route_hunt_ticks for ghost in view.ghosts):
            return self.follower.act(view)
        if self.router is None or not self.router.fits(view):
            self.router = Router(view, self.budget, self.keys)
        self.follower.forget_plan()
        return self.router.act(view)

    def takes_routes(self, view: View) -> bool:
        """A route goes tick by tick, and is needless once the future is known."""
        return not view.foresight and (self.keys.stride or 1) == 1 and knows_odds(view)

    def unused_keys(self, view: View) -> list[str]:
        """Those that were set, but decide nothing under the view's rules. A run warns of them."""
        weights = unused_weights(view, self.keys.weights, self.takes_routes(view))
        keys = ["agent.futures"] if view.foresight and self.keys.futures != FUTURES else []
        return keys + [f"heuristic.{name}" for name in weights]
