"""The Melbourne course's test levels: is each cleared, at what cost in lives, and how quickly?"""

from pacexp.base import files
from pacexp.display.reports.courses.course import Course, Section
from pacexp.display.text import Table, number
from pacexp.runs.finished.labels import Labels
from pacexp.stats.measures import DEATHS, WIN, Measure

_COLUMNS = ("games", "cleared", "cut_off", "deaths_mean", "ticks_mean")
_HEADINGS = ("games", "cleared", "cut off", "mean deaths", "mean ticks")


class MelbourneTests(Course):
    needs_a_sweep = True
    maze_pattern = "t_*"

    def section(self, labels: Labels, measure: Measure) -> Section:
        names = {run: {"maze": run.settings["maze"], **label} for run, label in labels.items()}
        keys, rows, shown = list(next(iter(names.values()))), [], []
        for run, name in names.items():
            games, metrics = len(run.games), run.metrics
            cleared, deaths = sum(run.values(WIN)), sum(run.values(DEATHS)) / games
            figures = [games, cleared, metrics["games_cut_off"], deaths, metrics["ticks_mean"]]
            rows.append([*name.values(), *figures])
            shown.append([*map(str, name.values()), *map(number, figures)])
        table = Table([*keys, *_HEADINGS], shown)
        return Section(
            title="Test levels",
            table=table,
            text=f"Test levels:\n{table.text()}",
            files=lambda: {"melbourne_tests.csv": files.csv_text([[*keys, *_COLUMNS], *rows])},
        )
