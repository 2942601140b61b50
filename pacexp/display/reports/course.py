"""What a course adds to a run and to a ranking. Each course has a subclass in a file of its own."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pacexp.display.text import Table
from pacexp.experiment.manifest import Manifest
from pacexp.experiment.results import Result


class Section(NamedTuple):
    """A course's own part of a ranking's report."""

    title: str
    table: Table
    text: str
    """The short form, for the terminal."""
    csv_files: dict[str, str]
    plots: dict[str, bytes]


class Course:
    """This one adds nothing."""

    def verdict(self, manifest: Manifest, metrics: Mapping[str, float]) -> str | None:
        """Ends the summary of a run, and is kept in its folder as COURSE.txt."""
        return None

    def columns(self, manifest: Manifest, metrics: Mapping[str, float]) -> dict[str, str]:
        """Further cells for a run's row in a ranking, by their headings."""
        return {}

    def section(self, results: Sequence[Result], manifests: Sequence[Manifest]) -> Section | None:
        return None
