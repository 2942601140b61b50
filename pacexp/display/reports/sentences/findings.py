"""What a reader should know beside a ranking's answer: its caveats, and what each key did."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from pacexp.agents.programs.melbourne.memory import LEAK_METRIC
from pacexp.base.errors import first_few
from pacexp.display.reports.sentences.answer import answers_by_group
from pacexp.display.reports.sentences.verdicts import by_key_claims, cut_off_note
from pacexp.display.text import size
from pacexp.runs.finished.by_key import over_all
from pacexp.runs.finished.finished_run import FinishedRun, are_identical
from pacexp.runs.finished.labels import RUN, VERSION, Labels, name_of, swept_values
from pacexp.runs.finished.ranking import Ranking
from pacexp.runs.keys import differences, section_of
from pacexp.runs.results import GameResult
from pacexp.stats.measures import DEATHS, EXPANDED, GENERATED, SCORE, WIN, Measure

_OF_THE_AGENT = ("agent", "budget", "heuristic")  # under another maze or rule, nothing is "better"
_FAR_MORE_WINS = 0.3  # as a share of the games
_MOST_VALUES = 5  # each takes a line; `compare --by` has no such limit

LEAK = f"agent.{LEAK_METRIC}"

_FAR_OVER, _FEW_NODES = 1.5, 2  # at a small budget, one node too many is a large share


def caveats_of(ranking: Ranking) -> list[str]:
    """List what could make the answer misleading."""
    runs, measure = ranking.runs, ranking.measure
    lines = caveats_of_games(runs, measure)
    if len(ranking.groups) == 1 and (winner := far_more_wins(ranking.by_group, measure)):
        name = name_of(ranking.labels[winner])
        lines.append(f"This goes by points. By metric=win, {name} would come first.")
    rules = {key for group in ranking.groups for key in differences([r.rules for r in group.runs])}
    if rules:
        lines.append(f"They differ in {', '.join(sorted(rules))}, so some play an easier game.")
    reporting = [run for run in runs if run.metrics["search_bytes_peak"]]
    if measure.name == "memory" and measure.noise_amount and reporting:
        lines.append("Not every agent reports its memory, so all go by the measured figure.")
    if lacking := [name_of(ranking.labels[run]) for run in runs if not run.has(measure)]:
        names = first_few(lacking, 3)
        lines.append(f"Runs with no {measure.name} figure ({names}) are not ranked.")
    return lines


def caveats_of_games(runs: Sequence[FinishedRun], measure: Measure) -> list[str]:
    games = [game for run in runs for game in run.games]
    lines = [cut_off_note(games), *_waste_of_runs(runs)]
    are_lost = 2 * sum(game["outcome"] == "lost" for game in games) > len(games)
    if are_lost and measure in (EXPANDED, GENERATED):
        lines.append("Most games were lost, and a short game takes fewer nodes. Mind the scores.")
    if are_lost and measure is DEATHS:
        lines.append(
            "Most games were lost, and a lost game costs every life, however well it was played. "
            "See metric=score as well."
        )
    return [line for line in lines if line]


def far_more_wins(best_first: Sequence[FinishedRun], measure: Measure) -> FinishedRun | None:
    """Return the run, if any, that has won far more games than the one which leads by score."""
    winner = max(best_first, key=lambda run: run.mean(WIN))
    is_by_score = measure.name == SCORE.name and measure.sign > 0
    is_far_ahead = winner.mean(WIN) - best_first[0].mean(WIN) >= _FAR_MORE_WINS
    return winner if is_by_score and is_far_ahead else None


def details_of(ranking: Ranking, swept: Sequence[str]) -> list[str]:
    """Give the answer of each group, if there are several, and say which keys changed nothing."""
    answers, labels = answers_by_group(ranking), ranking.labels
    lines = [f"With {title}: {text}" for title, text in answers.items() if len(answers) > 2]
    if not set(swept) <= set(ranking.keys):  # no agent has read one of them
        labels = {run: swept_values(run.manifest, swept) for run in labels}
    keys = [key for key in labels[ranking.runs[0]] if key not in (RUN, VERSION, "games")]
    idle = [key for key in keys if _changed_nothing(key, labels, ranking.measure)]
    return lines + [f"{key} changed neither the games nor their node counts." for key in idle]


def key_findings(ranking: Ranking, swept: Sequence[str]) -> list[str]:
    """Judge each key of a sweep by itself: does `max` beat `avg`, whatever the budget?"""
    runs, rules = ranking.runs, ranking.rules
    if not rules.is_grid or len(swept) < 2:  # the answer itself speaks for a single key
        return []
    if len({run.settings["engine"] for run in runs}) > 1:  # their scores make no mean
        return []
    labels = {run: swept_values(run.manifest, swept) for run in runs}
    keys = [key for key in swept if section_of(key) in _OF_THE_AGENT]
    keys = [key for key in keys if len({str(own[key]) for own in labels.values()}) <= _MOST_VALUES]
    alpha = rules.alpha_of_a_round / max(len(keys), 1)
    lines = []
    for compared in (over_all(labels, key, rules.measure, alpha) for key in keys):
        # A race's answer rests on more games than all its jobs share, so doubt here would mislead.
        clear = {value: x for value, x in compared.overall.items() if x.verdict != "undecided"}
        lines += by_key_claims(compared._replace(overall=clear) if compared.left_out else compared)
    return lines


def _changed_nothing(key: str, labels: Labels, measure: Measure) -> bool:
    """Return whether some runs differ in this key alone, and all such runs played alike."""
    alike: dict[str, list[FinishedRun]] = {}
    for run, own in labels.items():
        others = {name: value for name, value in own.items() if name not in (key, RUN, "games")}
        alike.setdefault(str(others), []).append(run)
    varied = [runs for runs in alike.values() if len({str(labels[r][key]) for r in runs}) > 1]
    return bool(varied) and all(_played_alike(x[0], run, measure) for x in varied for run in x)


def _played_alike(a: FinishedRun, b: FinishedRun, measure: Measure) -> bool:
    counts = ([(game["expanded"], game["generated"]) for game in run.games] for run in (a, b))
    return are_identical(a, b, measure) and all(x == y for x, y in zip(*counts, strict=False))


def waste_notes(who: str, games: Sequence[GameResult], budget: int | None) -> list[str]:
    """Say if a run leaks memory or exceeds its budget. `who` is the subject, as in "Your agent"."""
    leaks = [game.metrics[LEAK_METRIC] for game in games if LEAK_METRIC in game.metrics]
    return [*filter(None, [_leak_note(who, fmean(leaks or [0])), _budget_note(who, games, budget)])]


def _waste_of_runs(runs: Sequence[FinishedRun]) -> list[str]:
    """Give each agent's notes once, for the largest budget at which they hold."""
    notes = {}
    for run in sorted(runs, key=lambda run: run.settings.get("budget") or 0):
        agent, budget = run.settings["agent"], run.settings.get("budget")
        if leak := _leak_note(f"With budget {budget}, agent {agent}", run.metrics.get(LEAK, 0)):
            notes[agent, "leak"] = leak
        if overrun := _budget_note(f"Agent {agent}", run.games, budget):
            notes[agent, "budget"] = overrun
    return list(notes.values())


def _leak_note(who: str, bytes_a_move: float) -> str:
    if not bytes_a_move:
        return ""
    return (
        f"{who} leaks memory: its heap grows by {size(max(bytes_a_move, 1))} a move. "
        "To find the line, run `pacexp check-agent` on its folder."
    )


def _budget_note(who: str, games: Sequence[Any], budget: int | None) -> str:
    ticks = sum(game["ticks"] for game in games)
    per_move = sum(game["expanded"] for game in games) / max(ticks, 1)
    if not budget or per_move <= _FAR_OVER * budget + _FEW_NODES:
        return ""
    return f"{who} expands {per_move:,.0f} nodes a move, far more than its budget of {budget:,}."
