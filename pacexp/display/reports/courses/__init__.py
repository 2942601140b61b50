"""The courses that the key `report` can name, each of which adds to a report."""

from collections.abc import Iterable

from pacexp.display.reports.courses.charles import Charles
from pacexp.display.reports.courses.course import Course
from pacexp.display.reports.courses.melbourne import Melbourne
from pacexp.display.reports.courses.melbourne_tests import MelbourneTests
from pacexp.runs.manifest import Manifest

COURSES = {"melbourne": Melbourne(), "melbourne_tests": MelbourneTests(), "charles": Charles()}


def course_of(runs: Iterable[Manifest]) -> Course:
    """Return the course that all these runs asked for, or else a course that adds nothing."""
    asked, *others = {str(run.config.get("report")) for run in runs}
    return COURSES[asked] if asked in COURSES and not others else Course()
