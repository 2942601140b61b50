"""What a course adds to a run and to a ranking. Each course has a subclass in a file of its own."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pacexp.display.document import Plot
from pacexp.display.text import Table
from pacexp.runs.finished.ranking import Ranking
from pacexp.runs.manifest import Manifest


class CourseReport(NamedTuple):
    """A course's own part of a ranking's report."""

    title: str
    table: Table
    short_table: Table
    """This form of the table is shown on the terminal."""
    files: dict[str, str | bytes]
    heading: str = ""
    """This says what the rows of the short table are."""
    plots: Sequence[Plot] = ()
    answers: Sequence[str] = ()
    """If the course has questions of its own, these answers replace the usual one."""
    details: Sequence[str] = ()
    next_step: dict[str, str] = {}  # noqa: RUF012


class Course:
    """The base class of courses. By itself, it adds nothing to a report."""

    needs_a_sweep = False
    """This is true if the course has nothing to add to a single run."""
    maze_pattern: str | None = None
    """If this is set, `maze=FOLDER` sweeps the files whose names fit it."""
    optional_key: str | None = None
    """An experiment's sweep of this `agent.*` key is dropped for an agent that lacks it."""

    def verdict(self, manifest: Manifest, metrics: Mapping[str, float]) -> str | None:
        """Return the text that ends a run's summary, and that its folder keeps as COURSE.txt."""
        return None

    def columns(self, manifest: Manifest, metrics: Mapping[str, float]) -> dict[str, str]:
        """Return further cells for a run's row in a ranking, by their headings."""
        return {}

    def report(self, ranking: Ranking) -> CourseReport | None:
        return None
