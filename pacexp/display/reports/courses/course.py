"""What a course adds to a run and to a ranking. Each course has a subclass in a file of its own."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from pacexp.display.text import Table
from pacexp.runs.finished.labels import Labels
from pacexp.runs.manifest import Manifest
from pacexp.stats.measures import Measure

if TYPE_CHECKING:
    from pacexp.display.reports.plots.drawing import Plot


class Section(NamedTuple):
    """A course's own part of a ranking's report."""

    title: str
    table: Table
    text: str
    """The short form, for the terminal."""
    files: Callable[[], Mapping[str, str | bytes]]
    plots: Callable[[], dict[str, "Plot"]] = dict
    findings: Sequence[str] = ()
    answers: Sequence[str] = ()
    """Those of the findings that the course asks for."""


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

    def section(self, labels: Labels, measure: Measure) -> Section | None:
        """For the runs of a ranking, each with its values of the keys that tell them apart."""
        return None
