"""Describes a run or a study in words: what was played, the result, and how to repeat it."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from pacexp.base.errors import first_few
from pacexp.base.shell import command_line
from pacexp.display.text import memory, number, percent, rounded, span
from pacexp.engines.registry import ENGINES, rules_class
from pacexp.runs.finished.finished_run import FORESIGHT, FinishedRun
from pacexp.runs.finished.labels import RUN, VERSION
from pacexp.runs.finished.ranking import Ranking
from pacexp.runs.folder import RunFolder
from pacexp.runs.keys import flattened, shared_settings
from pacexp.runs.manifest import Manifest
from pacexp.runs.results import as_measured

_HEADING_KEYS = ("agent", "engine", "maze")
_MOST_VALUES = 8
_MAIN_KEYS = ("agent", "budget", "heuristic", "engine", "maze", "ghosts", "time_limit_ms")
_UNREMARKABLE = (None, "default", "course")


def heading_of(runs: Sequence[FinishedRun]) -> str:
    """Name what all the runs share, as in "dijkstra on console, maze arcade1"."""
    agent, engine, maze = ({str(run.settings[key]) for run in runs} for key in _HEADING_KEYS)
    where = [engine.pop() if len(engine) == 1 else f"{len(engine)} engines"]
    where += [f"maze {maze.pop()}"] if len(maze) == 1 else []
    return f"{agent.pop() if len(agent) == 1 else f'{len(agent)} agents'} on {', '.join(where)}"


def played_line(ranking: Ranking) -> str:
    """List the settings that the runs share, and the values of the keys that tell them apart."""
    settings = shared_settings([run.settings for run in ranking.runs])
    keys = [key for key in ranking.keys if key not in (RUN, VERSION, "games", "seed")]
    for key in keys:
        values = list(dict.fromkeys(str(label[key]) for label in ranking.labels.values()))
        settings[key] = first_few(values, _MOST_VALUES).replace(", ", ",")
    return f"Played: {settings_in_words(settings, keys)}."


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
        games = f"{settings['games']} {'game' if str(settings['games']) == '1' else 'games'}"
        if settings["games"] == "auto":
            games = "as many games as were needed"
        if "seeds" in settings:
            is_course = settings["seeds"] == "course"
            games += " on the course's seeds" if is_course else " on listed seeds"
        elif "seed" in settings:
            games += f" on seeds from {settings['seed']}"
        parts.append(games)
    return ", ".join(parts)


def figures_in_words(metrics: Mapping[str, float]) -> str:
    """Sum up the score, the nodes and the memory of one run."""
    metrics = as_measured(metrics)
    text = f"Mean score {mean_in_words(metrics)}. Games won: {percent(metrics['win_rate'])}."
    if cut_off := metrics.get("games_cut_off"):
        text += f" Games cut off: {number(cut_off)}."
    if metrics["nodes_expanded"] > 0:
        text += f" Nodes expanded: {number(metrics['nodes_expanded'])}."
    return f"{text} Memory: {memory(metrics)}." if "memory_bytes" in metrics else text


def mean_in_words(metrics: Mapping[str, float]) -> str:
    low, high = metrics["score_ci_low"], metrics["score_ci_high"]
    likely = f" (over many games, probably {span(low, high, rounded)})" if low < high else ""
    return number(metrics["score_mean"]) + likely


def whose_figures(manifest: Manifest, conclusions: Mapping[str, Any]) -> str | None:
    """Name the job or entry whose metrics a study shows as its own."""
    best = conclusions.get("best")
    if manifest.kind == "tuning":
        return f"its winner on the fresh seeds, {' '.join(best or ())}"
    part = "entry" if manifest.kind == "tournament" else "job"
    return best and f"its leading {part}, {best}"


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
