"""What a sweep of several keys says of each: does `max` beat `avg`, whatever the budget?"""

from collections.abc import Sequence
from typing import NamedTuple

from pacexp.display.reports.verdicts import by_key_claims
from pacexp.experiment.by_key import over_all
from pacexp.experiment.field import Design
from pacexp.experiment.keys import section_of
from pacexp.experiment.labels import swept_values
from pacexp.experiment.played import Played
from pacexp.experiment.ranking import round_ends
from pacexp.experiment.stats import alpha_each

_OF_THE_AGENT = ("agent", "budget", "heuristic")  # under another maze or rule, nothing is "better"
_MOST_VALUES = 5  # each takes a line; `compare --by` has no such limit


class KeyFindings(NamedTuple):
    lines: Sequence[str] = ()
    any_proven: bool = False


def key_findings(runs: Sequence[Played], swept: Sequence[str], design: Design) -> KeyFindings:
    """All keys share one alpha, and in a race all rounds do, since it may have ended after any."""
    if not design.is_grid or len(swept) < 2:  # the ranking itself speaks for a single key
        return KeyFindings()
    if len({run.settings["engine"] for run in runs}) > 1:  # their scores make no mean
        return KeyFindings()
    labels = {run: swept_values(run.manifest, swept) for run in runs}
    keys = [
        key
        for key in swept
        if section_of(key) in _OF_THE_AGENT
        and len({str(own[key]) for own in labels.values()}) <= _MOST_VALUES
    ]
    alpha = alpha_each(design.alpha, entries=2, rounds=len(round_ends(design.max_games or 1)))
    lines, any_proven = [], False
    for key in keys:
        compared = over_all(labels, key, design.measure, alpha / len(keys))
        verdicts = {found.verdict for found in compared.overall.values()}
        is_proven = bool(verdicts & {"better", "worse"})
        # Once a job has stopped early, the ranking rests on more games than this, and says more.
        if is_proven or ("undecided" in verdicts and not compared.left_out):
            lines += by_key_claims(compared, "Over all settings")
        any_proven |= is_proven
    return KeyFindings(lines, any_proven)
