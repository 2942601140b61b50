"""A finished run, as comparing and ranking need it."""

import functools
from collections.abc import Sequence
from typing import Any

from pacexp.base.errors import PacexpError
from pacexp.runs.folder import RunFolder
from pacexp.runs.keys import flattened
from pacexp.runs.results import Result, outcome_metrics
from pacexp.stats.difference import Side
from pacexp.stats.intervals import Interval
from pacexp.stats.measures import DEATHS, WIN, Measure

FORESIGHT = "engine.foresight"

_ENDING = ("seed", "score", "level", "ticks", "outcome")
_ARENA_KEYS = ("engine", "engine.start_level", "engine.levels")


class FinishedRun:
    """A finished run reads its games from games.csv, which is quicker than the replays."""

    def __init__(self, folder: RunFolder, result: Result | None = None) -> None:
        """If a `result` is given, its games count, even if the folder has gained more since."""
        self.folder, self.manifest = folder, folder.manifest
        self.result = result or folder.result()
        self.games: Sequence[Any] = result.games if result else folder.finished_games()
        self.seeds: list[int] = [game["seed"] for game in self.games]
        self.settings = flattened(self.result.config)
        self.settings.setdefault(FORESIGHT, False)  # release 0.1.0 had none
        self._intervals: dict[str, Interval] = {}

    @functools.cached_property
    def metrics(self) -> dict[str, float]:
        """Return the stored metrics, with the intervals worked out anew by this release."""
        return self.result.metrics | outcome_metrics(self.games)

    @functools.cached_property
    def endings(self) -> tuple[tuple[object, ...], ...]:
        """Return how each game ended. Two games count as identical if they ended alike."""
        lives = self.settings["engine.lives"]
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
        if measure is DEATHS and any(game["deaths"] is None for game in self.games):
            self._count_deaths()
        return measure.values(self.games)

    def interval(self, measure: Measure) -> Interval:
        """Return the 95% interval of the measure's mean. A report asks for it many times."""
        if measure.name not in self._intervals:
            self._intervals[measure.name] = measure.interval(self.games)
        return self._intervals[measure.name]

    def side(self, measure: Measure) -> Side:
        """Return the run's games as one side of a comparison."""
        return Side(self.values(measure), self.endings, self.seeds, self.values(WIN))

    def _count_deaths(self) -> None:
        """Count the deaths in the replays, since release 0.1.0 did not record them."""
        replayed = self.folder.games.recorded(self.seeds)
        if len(replayed) < len(self.seeds):
            raise PacexpError(
                f"{self.folder.path} records no deaths, and lacks replays to count them in; "
                "restore those with resume=FOLDER, or choose another metric"
            )
        self.games = list(replayed.values())
        vars(self).pop("metrics", None)


def are_identical(a: FinishedRun, b: FinishedRun) -> bool:
    """Return whether two runs, whose seeds begin alike, ended alike on all seeds they share."""
    return all(x == y for x, y in zip(a.endings, b.endings, strict=False))
