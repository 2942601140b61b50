"""What a lecturer should know of the agents that were found in the submissions."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from pacexp.classroom.entry import Entry


def submission_lines(entries: Sequence[Entry]) -> list[str]:
    lines = [f"{entry.label}: {line}" for entry in entries for line in candidate_lines(entry)]
    alike = {
        ", ".join(sorted(own.label for own in [entry, *twins]))
        for entry, twins in same_code(entries).items()
        if twins
    }
    return lines + [f"Identical code: {names}." for names in sorted(alike)]


def candidate_lines(entry: Entry) -> list[str]:
    """Say what became of each file that could be the agent, if the submission has several."""
    if not entry.others:
        return []
    candidates = [entry, *entry.others]
    listed = ", ".join(
        f"{own.file} (mean {fmean(own.scores):,.0f})" if own.games and not own.failure else own.file
        for own in candidates
    )
    lines = [f"Several files or classes could be the agent, and the best counts: {listed}."]
    return lines + [f"{own.file} failed: {own.status}" for own in entry.others if own.failure]


def same_code(entries: Sequence[Entry]) -> dict[Entry, list[Entry]]:
    """Find for each submission the others with the same code. Teammates do not count."""
    by_code = defaultdict(list)
    for entry in entries:
        # Until games have shown which candidate counts, all of them are compared.
        compared = (
            [entry] if entry.games and not entry.lacks_a_candidate else [entry, *entry.others]
        )
        digests = {own.handed_in.candidate.code_digest for own in compared if own.handed_in} - {""}
        if entry.handed_in and digests:
            by_code[frozenset(digests)].append((entry, entry.handed_in.submission.items))
    return {
        entry: [other for other, its_items in alike if its_items != items]
        for alike in by_code.values()
        for entry, items in alike
    }
