"""What a sweep of several keys says of each: does `max` beat `avg`, whatever the budget?"""

from collections.abc import Sequence
from typing import NamedTuple

from pacexp.display.reports.sentences.play_on import how_to_play
from pacexp.display.reports.sentences.verdicts import by_key_claims
from pacexp.runs.finished.by_key import over_all
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.groups import RankingRules
from pacexp.runs.finished.labels import swept_values
from pacexp.runs.keys import section_of
from pacexp.stats.intervals import alpha_each
from pacexp.stats.race import round_ends

_OF_THE_AGENT = ("agent", "budget", "heuristic")  # under another maze or rule, nothing is "better"
_MOST_VALUES = 5  # each takes a line; `compare --by` has no such limit


class KeyFindings(NamedTuple):
    lines: Sequence[str] = ()
    any_proven: bool = False


def key_findings(
    runs: Sequence[FinishedRun], swept: Sequence[str], rules: RankingRules
) -> KeyFindings:
    """Judge each key. All keys share one alpha, and so do all the rounds of a race."""
    if not rules.is_grid or len(swept) < 2:  # the ranking itself speaks for a single key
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
    alpha = alpha_each(rules.alpha, entries=2, rounds=len(round_ends(rules.max_games or 1)))
    lines, any_proven, any_left_open = [], False, False
    for key in keys:
        compared = over_all(labels, key, rules.measure, alpha / len(keys))
        verdicts = {found.verdict for found in compared.overall.values()}
        if compared.left_out and verdicts == {"undecided"}:
            any_left_open = True  # on fewer games than the ranking has, which may well say more
        elif verdicts != {"same"}:  # which another finding says
            settings = "the settings where no job failed" if compared.incomplete else "all settings"
            lines += by_key_claims(compared, f"Over {settings}")
        any_proven |= bool(verdicts & {"better", "worse"})
    if any_left_open and "games" not in swept:
        most = max(len(run.games) for run in runs)
        lines.append(how_to_play(runs, most, "judge each key by itself on all these games"))
    return KeyFindings(lines, any_proven)
