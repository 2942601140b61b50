"""The Melbourne course's test levels: is each cleared, at what cost in lives, and how quickly?"""

from pacexp.base import files
from pacexp.display.reports.courses.course import Course, CourseReport
from pacexp.display.text import Table, number
from pacexp.runs.finished.ranking import Ranking
from pacexp.stats.measures import DEATHS, WIN

_COLUMNS = ("games", "cleared", "cut_off", "deaths_mean", "ticks_mean")
_HEADINGS = ("games", "cleared", "cut off", "mean deaths", "mean ticks")


class MelbourneTests(Course):
    needs_a_sweep = True
    maze_pattern = "t_*"

    def report(self, ranking: Ranking) -> CourseReport:
        names = {run: {"maze": run.settings["maze"], **ranking.labels[run]} for run in ranking.runs}
        keys, rows, shown = list(next(iter(names.values()))), [], []
        for run, name in names.items():
            games, metrics = len(run.games), run.metrics
            cleared, deaths = sum(run.values(WIN)), run.mean(DEATHS)
            figures = [games, cleared, metrics["games_cut_off"], deaths, metrics["ticks_mean"]]
            rows.append([*name.values(), *figures])
            shown.append([*map(str, name.values()), *map(number, figures)])
        table = Table([*keys, *_HEADINGS], shown)
        return CourseReport(
            title="Test levels",
            table=table,
            short_table=table,
            files={"melbourne_tests.csv": files.csv_text([[*keys, *_COLUMNS], *rows])},
        )
