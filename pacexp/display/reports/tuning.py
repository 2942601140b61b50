"""The report of a tuning. It leads with the winner and the default, on their fresh seeds."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pacexp.base.messages import relative_path
from pacexp.display.document import Bullets, Commands, Document, Lead, Section, SmallPrint, Summary
from pacexp.display.reports import sweep
from pacexp.display.reports.sentences.describe_run import heading_of, played_line
from pacexp.display.reports.sentences.findings import caveats_of_games, far_more_wins
from pacexp.display.reports.sentences.verdicts import claim, likely_range
from pacexp.display.reports.tables import csv_text, full_table, short_table
from pacexp.display.text import MISSING, Table, counted
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.ranking import Ranking, RankingRules
from pacexp.runs.folder import RunFolder, rerun_command, resume_command
from pacexp.stats.difference import Difference
from pacexp.stats.intervals import FEWEST_GAMES
from pacexp.stats.race import FIRST_ROUND

_NAMES = "the default", "the winner"


class Tuned(NamedTuple):
    """What a tuning has found. The winner and the default have both played the fresh seeds."""

    trials: Sequence[FinishedRun]
    winner: FinishedRun
    default: FinishedRun
    best: Sequence[str]
    """These are the winner's values of the searched keys, each as KEY=VALUE."""
    gain: Difference
    key_shares: Mapping[str, float]
    preset: Path
    command: str
    """This command plays the winner."""
    has_tried_all: bool


def write_tuning_report(
    tuning: RunFolder, tuned: Tuned, failures: sweep.Failures, with_games: bool
) -> Summary:
    from pacexp.display.reports.plots.ranking_plots import measure_plot, ranking_plots

    manifest, judged = tuning.manifest, [tuned.winner, tuned.default]
    trials = Ranking.of(tuned.trials, manifest.swept, RankingRules.of(manifest))
    check = Ranking.of(judged, [], RankingRules(trials.measure))
    fresh = f"{counted(len(tuned.winner.games), 'new game')} each"
    winner = f"The best trial, called the winner, has {' '.join(tuned.best)}."
    if tuned.has_tried_all:
        winner += " There were no other values to try."
    answer, step = _answer(tuned.gain), _next_step(tuning, tuned, failures)
    caveats = [*caveats_of_games(judged, check.measure), *sweep.failure_note(failures, trials)]
    chosen_first = judged if tuned.gain.verdict == "better" else judged[::-1]
    if far_more_wins(chosen_first, check.measure):
        caveats.append("Games won did not count here. To tune for those, add metric=win.")
    details = _details(tuned, manifest.swept or ())
    settings = [[key, *(str(x.settings.get(key, MISSING)) for x in judged)] for key in trials.keys]
    caption = f"The winner and the default, on {fresh}. Bars are 95% intervals."
    plot = measure_plot(check, check.keys[0], caption)
    sections = [
        Section(f"The winner and the default, on {fresh}", [*sweep.table_with_legend(check), plot]),
        Section("Their settings", [Table(["key", "winner", "default"], settings)]),
        Section("In detail", [Bullets(details)]),
        sweep.failures_section(failures),
        Section("Trials", [*caveats_of_games(tuned.trials, check.measure), full_table(trials)]),
        Section("Plots of the trials", ranking_plots(trials, with_nodes=False)),
        Section("", [SmallPrint(played_line(trials))]),
    ]
    others = {"report.csv": csv_text(trials), **sweep.to_hand_in(check, failures)}
    others |= sweep.game_pages([*judged, *tuned.trials]) if with_games else {}
    opening = [Section("", [Lead(answer), winner, *caveats, Commands(step)])]
    sweep.save_report(tuning.files, manifest.name, opening, sections, others)
    shown = [Section("", [short_table(check)]), Section("", [winner, answer, *caveats])]
    title = f"{heading_of(judged)}: {counted(len(tuned.trials), 'trial')}, then {fresh}"
    steps = step | sweep.report_line(tuning.files)
    return Summary(Document(title, shown).text(), steps, [answer, winner, *caveats, *details])


def _answer(gain: Difference) -> str:
    text = claim(gain, *_NAMES)
    advice = f"Keep the default: no trial has clearly beaten it in {gain.measure.title}."
    advice = "Use the winner." if gain.verdict == "better" else advice
    return f"{advice} {text[0].upper()}{text[1:]}"


def _next_step(tuning: RunFolder, tuned: Tuned, failures: sweep.Failures) -> dict[str, str]:
    if tuned.gain.verdict == "better":
        return {"Play it": tuned.command}
    if failures:  # a resume tries those trials again
        return {"Try again": resume_command(tuning)}
    if min(tuned.gain.games) < FEWEST_GAMES:
        return {"Check it": rerun_command(tuning, f"tune.check_games={FIRST_ROUND}")}
    more = f"tune.trials={2 * tuning.manifest.config['tune']['trials']}"
    return {} if tuned.has_tried_all else {"Search on": resume_command(tuning, more)}


def _details(tuned: Tuned, keys: Sequence[str]) -> list[str]:
    saved = f"The winner's values are saved in {relative_path(tuned.preset)}."
    lines = [*filter(None, [likely_range(tuned.gain, *_NAMES), saved])]
    if tuned.key_shares:
        mattered = ", ".join(tuned.key_shares)
        lines.append(f"These keys mattered, the most important first: {mattered}.")
    if others := [key for key in keys if key not in tuned.key_shares]:
        lines.append(f"The trials show no clear effect of {', '.join(others)}.")
    games = [len(trial.games) for trial in tuned.trials]
    if stopped := sum(count < max(games) for count in games):
        lines.append(f"Trials that fell behind were stopped early, and come last: {stopped:,}.")
    return lines
