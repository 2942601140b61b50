"""What a lecturer should know of the agents that were found, by their entries' names."""

from collections import defaultdict
from collections.abc import Mapping

from pacexp.base.errors import first_few
from pacexp.submissions.found import Found
from pacexp.submissions.platforms import short_name


def submission_lines(found: Mapping[str, Found]) -> list[str]:
    lines = [
        f"{short_name(name)}: {passed_over(own)}." for name, own in found.items() if own.passed_over
    ]
    for name, own in found.items():
        if own.borrowed:
            lines.append(
                f"{short_name(name)} imports another submission: {', '.join(own.borrowed)}."
            )
    twins = (", ".join(map(short_name, names)) for names in same_code(found))
    return lines + [f"Identical code: {names}." for names in twins]


def passed_over(found: Found) -> str:
    return f"The agent is taken from {found.file}, and not from {first_few(found.passed_over, 4)}"


def same_code(found: Mapping[str, Found]) -> list[list[str]]:
    """Group by group."""
    names = defaultdict(list)
    for name, own in found.items():
        names[own.code_digest].append(name)
    return [sorted(alike) for alike in names.values() if len(alike) > 1]
