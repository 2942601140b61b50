"""What a course adds to a run and to a ranking. Each course has a subclass in a file of its own."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pacexp.display.document import Plot, Section
from pacexp.display.saving import Contents
from pacexp.display.text import Table
from pacexp.runs.finished.ranking import Ranking
from pacexp.runs.manifest import Manifest


class CourseReport(NamedTuple):
    """A course's own part of a ranking's report."""

    title: str
    table: Table
    summary: Section
    """The short form, for the terminal."""
    files: Contents
    plots: Sequence[Plot] = ()
    findings: Sequence[str] = ()
    answers: Sequence[str] = ()
    """The findings that answer the course's questions."""


class Course:
    """This one adds nothing."""

    needs_a_sweep = False
    """It has nothing to add to a single run."""
    maze_pattern: str | None = None
    """If set, `maze=FOLDER` sweeps the files of these names."""
    optional_key: str | None = None
    """An experiment's sweep of this `agent.*` key is dropped for an agent that lacks it."""

    def verdict(self, manifest: Manifest, metrics: Mapping[str, float]) -> str | None:
        """Ends the summary of a run, and is kept in its folder as COURSE.txt."""
        return None

    def columns(self, manifest: Manifest, metrics: Mapping[str, float]) -> dict[str, str]:
        """Further cells for a run's row in a ranking, by their headings."""
        return {}

    def report(self, ranking: Ranking) -> CourseReport | None:
        return None
