"""The results of a game and of a run, and the metrics that sum up games."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean, median, stdev
from typing import TYPE_CHECKING, Any

from pacexp.base.errors import PacexpError
from pacexp.engines.registry import ENGINES, rules_class
from pacexp.stats.measures import SCORE, WIN, Measure, measure_named, whole_megabytes

if TYPE_CHECKING:
    import pandas as pd

    from pacexp.engines.game import View

FIRST_COLUMNS = (
    *("seed", "score", "level", "lives", "ticks", "outcome", "expanded", "generated"),
    *("max_depth", "search_bytes", "move_ms_mean", "move_ms_max", "late_moves"),
)
COLUMNS = (*FIRST_COLUMNS, "deaths")
_COUNTED_BY_THE_AGENT = (
    *("nodes_expanded", "nodes_generated", "nodes_per_second", "max_depth", "search_bytes_peak"),
)
MAY_BE_NAN = {"score_std", "score_ci_low", "score_ci_high"}
RUN_METRICS = MAY_BE_NAN | {  # every finished run has had these since 0.1.0
    *("games", "games_cut_off", "score_mean", "score_median", "score_min", "score_max", "win_rate"),
    *("move_ms_mean", "move_ms_max", "late_moves", "seconds", *_COUNTED_BY_THE_AGENT),
}


@dataclass(frozen=True, slots=True)
class GameResult:
    """The figures of one game. Those in `COLUMNS` make its row of games.csv."""

    seed: int
    score: int
    level: int
    lives: int
    ticks: int
    outcome: str
    """One of won, survived, lost, cut_off and crashed."""
    expanded: int
    generated: int
    max_depth: int
    search_bytes: int
    move_ms_mean: float
    move_ms_max: float
    late_moves: int
    decisions: int
    """How often the agent was asked for a move."""
    seconds: float
    """Playing time, without compiling."""
    metrics: dict[str, float]
    """The metrics that the agent reported."""
    error: str | None
    agent_bytes: int | None = None
    """The agent's peak memory, or None if that was not measured."""
    deaths: int | None = None
    """The lives lost. Release 0.1.0 did not count them, so its games have None."""

    def __getitem__(self, column: str) -> Any:
        return getattr(self, column)


@dataclass(frozen=True)
class Result:
    """A finished run. A sweep's result has its best job's games and metrics, and all its `jobs`."""

    name: str
    folder: Path
    metrics: dict[str, float]
    config: dict[str, Any] = field(repr=False)
    games: Sequence[GameResult] = field(repr=False)
    jobs: Sequence["Result"] = field(default=(), repr=False)
    _table: Callable[[], list[Any]] | None = field(default=None, repr=False, compare=False)
    _view: Callable[[int, int], "View"] | None = field(default=None, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "folder", Path(self.folder))  # users get no `system.LongPath`

    def view(self, seed: int, tick: int) -> "View":
        """What the agent saw at that tick of one of `games`."""
        if self._view is None:
            raise PacexpError(f"{self.folder} has no games of its own; ask one of its jobs")
        return self._view(seed, tick)

    def frame(self) -> "pd.DataFrame":
        """A row for each game of each job: games.csv, every measure, and each swept key."""
        import pandas as pd  # it is slow to import

        return pd.DataFrame(self._table() if self._table else game_rows(self.games))


def game_rows(games: Sequence[Any]) -> list[dict[str, Any]]:
    """Return the columns of games.csv for each game, and the measures that it lacks."""
    own = {name for game in games if isinstance(game, GameResult) for name in game.metrics}
    names = ["deaths", "win", "memory", "move_ms", *(f"agent.{name}" for name in sorted(own))]
    measures = {name: measure_named(name).values(games) for name in names}
    return [
        {column: game[column] for column in COLUMNS} | {n: measures[n][index] for n in names}
        for index, game in enumerate(games)
    ]


def under_rules(measure: Measure, *configs: Mapping[str, Any]) -> Measure:
    """Return the measure as it is judged for runs with these configs."""
    if measure.name != "score":
        return measure
    engines = (own["engine"]["name"] for own in configs)
    costs = [rules_class(name).death_cost if name in ENGINES else 0 for name in engines]
    # A loss costs the death's points, and as many again that the win would have earned.
    return measure._replace(loss_cost=2 * min(costs, default=0))


def summarise(games: Sequence[GameResult], config: Mapping[str, Any]) -> dict[str, float]:
    """The metrics that follow from the games. One game has no spread: NaN stands for it."""
    scores = [game.score for game in games]
    outcomes = outcome_metrics(games, config)
    decisions = sum(game.decisions for game in games)
    thinking_ms = sum(game.move_ms_mean * game.decisions for game in games)
    expanded = sum(game.expanded for game in games)
    metrics = {
        "games": len(games),
        "score_mean": fmean(scores),
        "score_median": float(median(scores)),
        "score_std": stdev(scores) if len(games) > 1 else math.nan,
        "score_ci_low": outcomes["score_ci_low"],
        "score_ci_high": outcomes["score_ci_high"],
        "score_min": min(scores),
        "score_max": max(scores),
        "win_rate": fmean(game.outcome == "won" for game in games),
        "nodes_expanded": expanded,
        "nodes_generated": sum(game.generated for game in games),
        "nodes_per_second": 1000 * expanded / thinking_ms if thinking_ms else 0.0,
        "max_depth": max(game.max_depth for game in games),
        "search_bytes_peak": max(game.search_bytes for game in games),
        "move_ms_mean": thinking_ms / decisions if decisions else 0.0,
        "move_ms_max": max(game.move_ms_max for game in games),
        "late_moves": sum(game.late_moves for game in games),
        "games_cut_off": sum(game.outcome == "cut_off" for game in games),
        "seconds": sum(game.seconds for game in games),
    }
    if held := [game.agent_bytes for game in games if game.agent_bytes is not None]:
        metrics["agent_bytes_peak"] = max(held)
    for name in sorted({name for game in games for name in game.metrics}):
        metrics[f"agent.{name}"] = fmean(g.metrics[name] for g in games if name in g.metrics)
    return metrics | outcomes | _memory(metrics)


def as_measured(metrics: Mapping[str, float]) -> dict[str, float]:
    """Return stored metrics as they are shown: no finer than measured, and NaN if not counted."""
    shown = {**metrics, **_memory(metrics)}
    shown |= {name: math.nan for name in _COUNTED_BY_THE_AGENT if shown.get(name) == 0}
    if held := whole_megabytes(metrics.get("agent_bytes_peak")):
        shown["agent_bytes_peak"] = held
    return shown


def _memory(metrics: Mapping[str, float]) -> dict[str, float]:
    """`memory_bytes` is the memory that the agent reports, or else the measured memory."""
    memory = metrics.get("search_bytes_peak") or whole_megabytes(metrics.get("agent_bytes_peak"))
    return {"memory_bytes": memory} if memory else {}


def outcome_metrics(games: Sequence[Any], config: Mapping[str, Any]) -> dict[str, float]:
    """The metrics that can be worked out from games.csv, also for older runs."""
    metrics: dict[str, float] = {}
    score, wins = under_rules(SCORE, config), WIN.values(games)
    metrics["score_ci_low"], metrics["score_ci_high"] = score.interval(score.values(games), wins)
    metrics["win_rate_ci_low"], metrics["win_rate_ci_high"] = WIN.interval(wins)
    metrics["ticks_mean"] = fmean(game["ticks"] for game in games)
    if all(game["deaths"] is not None for game in games):
        metrics["deaths_mean"] = fmean(game["deaths"] for game in games)
    return metrics
