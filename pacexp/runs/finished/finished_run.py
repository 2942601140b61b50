"""A finished run, as comparing and ranking need it."""

import functools
import math
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from pacexp.base.errors import PacexpError, first_few
from pacexp.runs.folder import RunFolder
from pacexp.runs.keys import flattened
from pacexp.runs.results import Result, outcome_metrics, under_rules
from pacexp.stats.difference import Side
from pacexp.stats.intervals import Interval
from pacexp.stats.measures import MEASURED_MEMORY, WIN, Measure

FORESIGHT = "engine.foresight"

_ENDING = ("seed", "score", "level", "ticks", "outcome")
_ARENA_KEYS = ("engine", "engine.start_level", "engine.levels")


class FinishedRun:
    """The games are read from games.csv, which is quicker than reading the replays."""

    def __init__(self, folder: RunFolder, result: Result | None = None) -> None:
        """If a `result` is given, its games count, even if the folder has gained more since."""
        self.folder, self.manifest = folder, folder.manifest
        self.result = result or folder.result()
        self.games: Sequence[Any] = result.games if result else folder.finished_games()
        self.seeds: list[int] = [game["seed"] for game in self.games]
        self.settings = flattened(self.result.config)
        self.settings.setdefault(FORESIGHT, False)  # release 0.1.0 had none
        self._values: dict[Measure, list[float]] = {}
        self._intervals: dict[Measure, Interval] = {}

    @functools.cached_property
    def metrics(self) -> dict[str, float]:
        """Return the stored metrics, with the intervals worked out anew by this release."""
        return self.result.metrics | outcome_metrics(self.games, self.result.config)

    @functools.cached_property
    def endings(self) -> tuple[tuple[object, ...], ...]:
        """Return how each game ended. Two games count as identical if they ended alike."""
        lives = self.settings.get("engine.lives", 1)
        return tuple((*(game[c] for c in _ENDING), lives - game["lives"]) for game in self.games)

    @property
    def arena(self) -> dict[str, object]:
        """Return the settings that runs must share, beside seeds, to be ranked together."""
        return {key: self.settings.get(key) for key in _ARENA_KEYS} | {
            "maze": self.manifest.maze_hash
        }

    @property
    def rules(self) -> dict[str, object]:
        """Return the settings outside `arena` that make the game easier or harder."""
        return {
            key: value
            for key, value in self.settings.items()
            if key.startswith(("engine.", "ghosts", "time_limit_ms")) and key not in _ARENA_KEYS
        }

    def values(self, measure: Measure) -> list[float]:
        """Return a value for each game. What games.csv lacks is looked up in the replays."""
        if measure not in self._values:
            values = measure.values(self.games)
            if math.isnan(sum(values)) and isinstance(self.games[0], dict):
                values = measure.values(self.folder.games.results_or_rows(self.games))
            self._values[measure] = values
        return self._values[measure]

    def mean(self, measure: Measure) -> float:
        return fmean(self.values(measure))

    def has(self, measure: Measure) -> bool:
        """Whether every game has a value for the measure."""
        return not math.isnan(self.mean(measure))

    def interval(self, measure: Measure) -> Interval:
        """Return the 95% interval of the measure's mean. A report asks for it many times."""
        if measure not in self._intervals:
            own = under_rules(measure, self.result.config)
            self._intervals[measure] = own.interval(self.values(measure), self.values(WIN))
        return self._intervals[measure]

    def side(self, measure: Measure) -> Side:
        """Return the run's games as one side of a comparison."""
        return Side(self.values(measure), self.endings, self.seeds, self.values(WIN))


def are_identical(a: FinishedRun, b: FinishedRun, measure: Measure) -> bool:
    """Return whether two runs ended alike, with equal values, on the seeds that they share."""
    games = (zip(run.endings, run.values(measure), strict=True) for run in (a, b))
    return all(x == y for x, y in zip(*games, strict=False))


def fair_measure(measure: Measure, runs: Sequence[FinishedRun]) -> Measure:
    """Compare like with like: unless all agents report their memory, all go by the measured one."""
    if measure.name == "memory" and not all(any(g["search_bytes"] for g in r.games) for r in runs):
        return MEASURED_MEMORY._replace(sign=measure.sign)
    return under_rules(measure, *(run.result.config for run in runs))


def check_some_has(measure: Measure, runs: Sequence[FinishedRun]) -> None:
    """Refuse a measure that none of the runs has. Only their games can show that."""
    if not any(run.has(measure) for run in runs):
        own = sorted({name for run in runs for name in run.metrics if name.startswith("agent.")})
        choices = first_few([*(name for name in own if name != measure.name), "score"], 5)
        agents = first_few(sorted({str(run.settings["agent"]) for run in runs}), 3)
        if measure.name == "memory":
            raise PacexpError(
                f"memory was not measured for {agents}; play on Linux, have every agent report "
                f"its memory, or choose another metric, such as {choices}"
            )
        raise PacexpError(
            f"{measure.name} is not reported for every game of {agents}; "
            f"choose another metric, such as {choices}"
        )
