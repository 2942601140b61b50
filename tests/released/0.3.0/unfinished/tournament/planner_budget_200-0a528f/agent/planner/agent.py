"""The planner's keys, and which of its two ways of playing makes a move."""

from typing import Annotated

from pacexp import Direction, PlannerWeights, Range, View
from pacexp.kernel import Stream

from .follower import Follower
from .odds import knows_odds
from .routes import Router
from .settings import Keys

FUTURES = 8

# How the names of the weights begin that only some rules have a use for.
_FOR_DOUBT = ("usual_surprises", "doubt", "haste", "berth", "wary_")
_FOR_A_SAMPLED_FUTURE = ("brush", "risk", "luck", *_FOR_DOUBT)
_FOR_AN_AMBUSH = ("reserve", "gather", "ambush", "approach", "wary_approach", "last_pill")
_FOR_A_TIME_LIMIT = ("lure_ticks", "spare_", *_FOR_AN_AMBUSH)
_REPLACED_IN_A_HURRY = ("pill", "pull", "lure_ticks", "spare_pills")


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
        self.stream: Stream | None = None

    def act(self, view: View) -> Direction | None:
        if view.stream is not self.stream:  # each game has its own
            self.stream, self.follower = view.stream, Follower(view, self.budget, self.keys)
            self.router: Router | None = None
        if not self.takes_routes(view):
            return self.follower.act(view)
        if any(ghost.edible_time > self.keys.weights.route_hunt_ticks for ghost in view.ghosts):
            return self.follower.act(view)
        if self.router is None or view.maze is not self.router.maze:
            self.router = Router(view, self.budget, self.keys)
        self.follower.forget_plan()
        return self.router.act(view)

    def takes_routes(self, view: View) -> bool:
        """A route goes tick by tick, and is needless once the future is known."""
        return not view.foresight and (self.keys.stride or 1) == 1 and knows_odds(view)

    def unused_keys(self, view: View) -> list[str]:
        """The keys that were set, but do nothing under the view's rules. A run warns of them."""
        unused: tuple[str, ...] = () if self.takes_routes(view) else ("route_",)
        unused += _REPLACED_IN_A_HURRY if view.timeout_costs_life else ("hurry_",)
        if view.foresight:
            unused += _FOR_A_SAMPLED_FUTURE
        if view.level_time_limit is None:
            unused += _FOR_A_TIME_LIMIT
        if view.tick_cost:
            unused += ("clear",)
        keys = ["agent.futures"] if view.foresight and self.keys.futures != FUTURES else []
        for name, usual in vars(PlannerWeights()).items():
            if name.startswith(unused) and getattr(self.keys.weights, name) != usual:
                keys.append(f"heuristic.{name}")
        return keys
