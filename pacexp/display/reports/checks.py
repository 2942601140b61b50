"""How `check-search` and `check-agent --as dijkstra` show a mistake."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from pacexp.checks.mistake import Mistake
from pacexp.checks.search.check import Failure
from pacexp.checks.search.graphs import Digraph
from pacexp.display.fitting import wrapped
from pacexp.display.text import printable

if TYPE_CHECKING:  # it imports the workers, which `check-search` has no use for
    from pacexp.checks.dijkstra.check import WrongMove

_MOST_LINES = 300
_PRINTED_LINES = 5
_LEGEND = "c is Pac-Man, & a ghost, . a pill and * a power pill"


def wrong_move_text(wrong: "WrongMove") -> str:
    position = wrong.position
    keys = f"budget={position.budget} agent.propagation={position.propagation}"
    parts = {
        "Position": [keys, *wrong.drawing.splitlines(), _LEGEND],
        "Expected": [f"{wrong.expected.name.lower()}, since {position.reason}"],
        "Got": [wrong.got.name.lower() if wrong.got else "no move"],
    }
    return _text(wrong.mistake, parts)


def failure_text(failure: Failure) -> str:
    parts = {
        "Problem": problem_lines(failure.trap.problem),
        "Got": [failure.fault.text],
        "Printed": printed_lines(failure),
    }
    return _text(failure.mistake, parts)


def printed_lines(failure: Failure) -> list[str]:
    return failure.printed.splitlines()[-_PRINTED_LINES:]


def problem_lines(problem: object) -> list[str]:
    if not isinstance(problem, Digraph):
        return [f"pacexp.search.examples.{type(problem).__name__}()", str(problem.__doc__)]
    lines = problem.lines()
    if len(lines) > _MOST_LINES:
        return [lines[0], f"and {len(problem.edges):,} random actions"]
    return lines


def _text(mistake: Mistake, parts: Mapping[str, Sequence[str]]) -> str:
    lines, width = [wrapped(mistake.name, "FAIL  Likely cause: ", " " * 6)], max(map(len, parts))
    for label, own in {**parts, "Advice": [mistake.advice]}.items():
        for number, line in enumerate(map(printable, own)):
            lines.append(wrapped(line, f"  {'' if number else label:{width}}  ", " " * (width + 4)))
    return "\n".join(lines)
