"""One run: played by an agent, or by hand."""

import dataclasses
import re
import sys
from collections.abc import Callable

from pacexp.agents.discovery import Plugin
from pacexp.base.errors import PacexpError
from pacexp.config.launcher import run_here
from pacexp.config.overrides import label
from pacexp.config.plan import Plan, chosen_plugin, make_plan, read_agent
from pacexp.config.request import Request
from pacexp.display.reports.run import run_summary
from pacexp.display.terminal.screen import is_screen
from pacexp.play.load_agent import import_engines
from pacexp.play.run import Run
from pacexp.play.usage import Usage
from pacexp.runs.manifest import Manifest
from pacexp.runs.results import Result
from pacexp.studies.prepared import Prepared
from pacexp.studies.study import Finished, Study

_HUMAN = Plugin("human", module="pacexp.display.terminal.human:Human")
_IN_THE_NAME_ALREADY = ("agent", "engine", "maze", "maze.path")

Play = Callable[[Prepared, Run], dict[str, float]]
"""Adds the missing games to the run, and returns the memory and time that they took."""


def run_single(request: Request) -> Finished:
    plan = make_plan(request.config)

    def play(prepared: Prepared, run: Run) -> dict[str, float]:
        return prepared.play(run, plan.root.workers)

    return _run(request, plan, chosen_plugin(request.config), play)


def run_by_hand(request: Request) -> Finished:
    """One game, on the terminal's screen and keys."""
    if any(override.section == "agent" for override in request.overrides):
        raise PacexpError("in `pacexp play` you are the agent; to see another, use `pacexp watch`")
    plan = make_plan(request.config).of_one_game()
    if not (is_screen() and sys.stdin.isatty()):
        raise PacexpError("play needs a terminal for its screen and keys; do not redirect it")
    return _run(request, plan, _HUMAN, _play_by_keyboard)


def _play_by_keyboard(prepared: Prepared, run: Run) -> dict[str, float]:
    from pacexp.display.terminal.live import play_by_keyboard  # numba is slow to import

    assert prepared.agent.factory
    with Usage() as usage:
        if run.missing_seeds():
            run.add(play_by_keyboard(prepared.plan.setup, prepared.agent.factory))
    return usage.metrics


def _run(request: Request, plan: Plan, plugin: Plugin, play: Play) -> Finished:
    study = Study(request)
    folder = study.folder
    study.stored_agents.look_in(folder, plugin)
    spec = read_agent(request.config, study.stored_agents.to_play(plugin))
    prepared = Prepared.of(plan, spec)
    manifest = prepared.manifest(plan.root.name or _name(request, plan, plugin))
    manifest = dataclasses.replace(manifest, command=request.command)
    if request.is_recalled:
        manifest = _described_as(folder.manifest, manifest)
    folder.check_resumable(manifest)
    if folder.exists() and folder.is_whole(plan.setup.seeds):
        study.relabel(manifest)
        return _finished(study, folder.result())
    study.warn(study.stored_agents.warnings + prepared.warnings)

    pictures = plan.root.pictures is not False

    def work() -> Result:
        run = prepared.open(folder)
        if prepared.agent.factory or pictures:
            import_engines()
            plan.setup.arena().compile()
        if plan.setup.time_limit_ms:
            study.tracker.wait_until_shown()
        return prepared.close(run, play(prepared, run), pictures)

    with study.running(manifest):
        result = run_here(request, folder.path, work)
    return _finished(study, result)


def _finished(study: Study, result: Result) -> Finished:
    return study.finished(result, run_summary(study.folder, result))


def _described_as(before: Manifest, now: Manifest) -> Manifest:
    """A recalled command spells out every key, and the run is not to be named after that."""
    name, games = now.config["name"] or before.name, now.config["games"]
    command = before.command
    if command is not None and games != before.config["games"]:
        command = [*(word for word in command if not word.startswith("games=")), f"games={games}"]
    if not now.config["name"] and games != before.config["games"]:
        name, replaced = re.subn(r" games=\d+", f" games={games}", name)
        name += "" if replaced else f" games={games}"
    heuristic = now.config["heuristic"] | {"preset": before.config["heuristic"]["preset"]}
    config = now.config | {"maze": before.config["maze"], "heuristic": heuristic}
    return dataclasses.replace(now, name=name, config=config, command=command)


def _name(request: Request, plan: Plan, plugin: Plugin) -> str:
    """The agent, the engine, the maze, and whatever else was set."""
    more = label(given for given in request.overrides if given.key not in _IN_THE_NAME_ALREADY)
    return f"{plugin.name} {plan.setup.rules.name} {plan.maze['name']} {more}".strip()
