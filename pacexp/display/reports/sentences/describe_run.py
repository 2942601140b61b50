"""Describes a run or a study in words: what was played, the result, and how to repeat it."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from pacexp.base.errors import PacexpError, command_line
from pacexp.display.reports.sentences.verdicts import mean_text
from pacexp.display.text import agent_memory, nan_if_zero, number, percent, size, span
from pacexp.engines.registry import ENGINES, rules_class
from pacexp.runs.finished.finished_run import FORESIGHT
from pacexp.runs.finished.groups import RankingRules
from pacexp.runs.folder import RunFolder
from pacexp.runs.keys import flattened
from pacexp.runs.manifest import Manifest

_PARTS = {"sweep": "jobs", "tuning": "jobs", "tournament": "entries"}
_MAIN_KEYS = ("agent", "budget", "heuristic", "engine", "maze", "ghosts", "time_limit_ms")
_UNREMARKABLE = (None, "default", "course")


def result_in_brief(folder: RunFolder) -> str:
    try:
        manifest, status = folder.manifest, folder.status()
        if not folder.is_finished():
            return status if status in ("running", "failed") else "unfinished"
        metrics, measure = folder.metrics(), RankingRules.of(manifest).measure
    except PacexpError:
        return "damaged"
    parts = [] if status == "finished" else ["partly failed"]
    if measure.metric in metrics:
        best = {"run": "", "tuning": "winner's "}.get(manifest.kind, "best ")
        parts.append(f"{best}{measure.title} {mean_text(metrics[measure.metric], measure)}")
    if manifest.kind == "run":
        return f"{', '.join(parts)} in {_games(number(metrics['games']))}"
    count = metrics.get("entries_ranked", metrics.get("jobs", 0))
    return ", ".join([*parts, f"{number(count)} {_PARTS[manifest.kind]}"])


def _games(count: object) -> str:
    return f"{count} {'game' if str(count) == '1' else 'games'}"


def what_was_played(manifest: Manifest, settings: Mapping[str, Any]) -> str:
    """Describe a study. `settings` are flat keys, without those in which its jobs differ."""
    if manifest.kind == "tournament":
        settings = {**settings, "games": "auto"}
    typed = re.findall(r"\b(?:agent|heuristic|maze)\.\w+(?==)", manifest.name)
    kind = "" if manifest.kind == "run" else f"a {manifest.kind} of "
    again = f", as a rerun of {manifest.rerun_of}" if manifest.rerun_of else ""
    return kind + settings_in_words(settings, [*(manifest.swept or ()), *typed]) + again


def settings_in_words(settings: Mapping[str, Any], also: Sequence[str] = ()) -> str:
    """List the main settings, the rules that are not at their defaults, and the games."""
    keys = [*_MAIN_KEYS, *also]
    if settings.get(FORESIGHT):  # even where it is the default, as it makes scores much higher
        keys.append(FORESIGHT)
    if settings.get("engine") in ENGINES:
        defaults = flattened({"engine": vars(rules_class(settings["engine"])())})
        keys += [key for key, usual in defaults.items() if settings.get(key, usual) != usual]
    shown = {key: settings[key] for key in keys if settings.get(key) not in _UNREMARKABLE}
    parts = [f"{key}={value}" for key, value in shown.items()]
    if "games" in settings and "games" not in shown:
        games = "games in rounds" if settings["games"] == "auto" else _games(settings["games"])
        seeds = "the course's seeds" if settings.get("seeds") == "course" else "listed seeds"
        if "seeds" not in settings:
            seeds = f"seeds from {settings.get('seed', 'various starts')}"
        parts.append(f"{games} on {seeds}")
    return ", ".join(parts)


def figures_in_words(metrics: Mapping[str, float]) -> str:
    """Sum up the score, the nodes and the memory of one run."""
    interval = span(metrics["score_ci_low"], metrics["score_ci_high"])
    return (
        f"Mean score {number(metrics['score_mean'])} (95% interval {interval}), "
        f"win rate {percent(metrics['win_rate'])}. "
        f"Nodes expanded: {number(nan_if_zero(metrics['nodes_expanded']))}. "
        f"Memory: {size(nan_if_zero(metrics['search_bytes_peak']))} search, "
        f"{agent_memory(metrics)} held by the agent."
    )


def whose_figures(manifest: Manifest, conclusions: Mapping[str, Any]) -> str | None:
    """Name the job or entry whose metrics a study shows as its own."""
    best = conclusions.get("best")
    if manifest.kind == "tuning":
        return f"its winner on the fresh seeds, {' '.join(best or ())}"
    part = "entry" if manifest.kind == "tournament" else "job"
    return best and f"its {part} with the best {RankingRules.of(manifest).measure.title}, {best}"


def repeating_commands(folder: RunFolder) -> list[str]:
    """Return the command as it was typed, if that would still do, and the `rerun` command."""
    manifest = folder.manifest
    again = command_line("rerun", folder.path)
    if manifest.config.get("agent") == {"plugin": "human"}:
        return [command_line("replay", folder.path)]
    if manifest.command is None or manifest.rerun_of:
        return [again]
    first = ["tournament"] if manifest.kind == "tournament" else []
    if manifest.kind == "sweep" and not manifest.swept:
        first = ["-m"]
    return [command_line(*first, *manifest.command), again]
