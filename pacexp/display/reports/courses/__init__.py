"""The courses that the key `report` can name, and what each adds to a run or to a ranking."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from pacexp.display.reports.courses import charles, melbourne
from pacexp.runs.finished.ranking import Ranking
from pacexp.runs.manifest import Manifest


class Course(NamedTuple):
    verdict: Callable[[Manifest, Mapping[str, float]], str] = lambda run, metrics: ""
    """This text ends a run's summary, and the run's folder keeps it as COURSE.txt."""
    columns: Callable[[Manifest, Mapping[str, float]], dict[str, str]] = lambda run, metrics: {}
    """These further cells, by their headings, go into a run's row in a ranking."""
    report: Callable[[Ranking], melbourne.CourseReport] | None = None
    maze_pattern: str | None = None
    """If this is set, `maze=FOLDER` sweeps the files whose names fit it."""
    optional_key: str | None = None
    """An experiment's sweep of this `agent.*` key is dropped for an agent that lacks it."""

    @property
    def needs_a_sweep(self) -> bool:
        return self.report is not None


COURSES = {
    "melbourne": Course(report=melbourne.assignment_report, optional_key="agent.propagation"),
    "melbourne_tests": Course(report=melbourne.levels_report, maze_pattern="t_*"),
    "charles": Course(charles.verdict, charles.columns),
}


def course_of(runs: Iterable[Manifest]) -> Course:
    """Return the course that all these runs asked for, or else a course that adds nothing."""
    asked, *others = {str(run.config.get("report")) for run in runs}
    return COURSES[asked] if asked in COURSES and not others else Course()
