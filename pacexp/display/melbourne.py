"""The table and the plot that the Melbourne assignment asks for."""

from collections.abc import Sequence

from pacexp.display.plots import Point, line_plot
from pacexp.display.tables import Table, number
from pacexp.experiment.courses import MelbourneRow
from pacexp.experiment.intervals import mean_interval
from pacexp.experiment.results import GameResult, Result

_ALL = "all"
_HEADING = (
    *("level", "propagation", "budget", "games", "score mean", "score dev."),
    *("expanded/s mean", "expanded/s dev.", "total time (s)"),
)


class Melbourne:
    """Games by level, propagation and budget, and again with the levels pooled."""

    def __init__(self, results: Sequence[Result]) -> None:
        self._cells: dict[tuple[str, str, int], list[GameResult]] = {}
        for pooled in (False, True):
            for result in results:
                config = result.config
                level = _ALL if pooled else str(config["engine"]["start_level"])
                propagation = config["agent"].get("propagation", config["agent"]["plugin"])
                key = level, propagation, config["budget"] or 0
                self._cells.setdefault(key, []).extend(result.games)

    def csv_rows(self) -> list[Sequence[object]]:
        rows = [(*key, *MelbourneRow.of(games)) for key, games in self._cells.items()]
        return [(*_HEADING[:3], *MelbourneRow._fields), *rows]

    def table(self, only_pooled: bool = False) -> Table:
        rows = []
        for (level, propagation, budget), games in self._cells.items():
            if level == _ALL or not only_pooled:
                *figures, seconds = MelbourneRow.of(games)
                rows.append(
                    [level, propagation, str(budget), *map(number, figures), f"{seconds:.2f}"]
                )
        return Table(_HEADING, rows)

    def plot(self) -> bytes:
        panels: dict[str, dict[str, list[Point]]] = {}
        for (level, propagation, budget), games in self._cells.items():
            lines = panels.setdefault("all levels" if level == _ALL else f"level {level}", {})
            scores = [game.score for game in games]
            point = Point(budget, sum(scores) / len(scores), *mean_interval(scores))
            lines.setdefault(propagation, []).append(point)
        return line_plot(panels, "budget", "mean score, 95% interval")
