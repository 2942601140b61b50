"""One run, alone or as a job of a sweep."""

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from hydra.core.hydra_config import HydraConfig
from omegaconf import DictConfig

from pacexp.agents.recipe import Recipe
from pacexp.base import files
from pacexp.base.process import collector_paused
from pacexp.cli import output
from pacexp.cli.composer import Composer
from pacexp.cli.overrides import Setting
from pacexp.cli.plan import Plan, make_plan
from pacexp.cli.tracked import Tracked, claim_folder
from pacexp.display.summary import run_summary
from pacexp.experiment import running
from pacexp.experiment.courses import charles_verdict
from pacexp.experiment.folder import RunFolder
from pacexp.experiment.naming import is_incidental
from pacexp.experiment.record import GameRecord
from pacexp.experiment.replay import replay_heading
from pacexp.experiment.results import Result, summarise


@dataclass(frozen=True)
class Outcome:
    """What a command has to tell at its end."""

    result: Result
    summary: str
    ui_hint: str | None
    failure: str | None = None
    """Why the exit code is not zero."""


def run_single(
    composer: Composer,
    config: DictConfig,
    settings: list[Setting],
    plan: Plan,
    by_hand: Callable[[Plan, Recipe], GameRecord] | None = None,
) -> Outcome:
    """`by_hand` plays the run's one game on the screen."""
    folder = claim_folder(config, "run", plan.root, "run")
    tracked = Tracked(plan.root.tracking)
    tracked.prepare()
    recipe = prepare_agent(plan)
    if plan.root.resume:
        running.check_resumable(folder, running.identity(plan.job, recipe.settings))
    for warning in plan.warnings + recipe.warnings:
        output.warn(warning)

    if plan.root.resume and folder.is_finished():
        finished = folder.result()
        return Outcome(finished, summary_of(folder, finished), None)

    def task() -> Result:
        begin(folder, plan, recipe, plan.root.name or run_name(plan, settings))
        plan.job.arena().compile()  # load the engine while MLflow is starting
        tracked.start(folder)
        if by_hand:
            folder.write_games([])
            folder.add_game(replay_heading(plan.job), by_hand(plan, recipe))
        return play(folder, plan, recipe, plan.root.workers, plan.root.pictures is not False)

    with tracked.running(folder):
        result: Result = composer.run(config, task)
    return Outcome(result, summary_of(folder, result), tracked.ui_hint)


def run_sweep_job(config: DictConfig) -> None:
    """The task that launchers call, maybe on another machine. It only writes its folder."""
    hydra = HydraConfig.get()
    plan, folder = make_plan(config, hydra), RunFolder(Path(hydra.runtime.output_dir))
    recipe = prepare_agent(plan)
    if folder.exists():
        running.check_resumable(folder, running.identity(plan.job, recipe.settings))
    # Other launchers already keep the cores busy.
    workers = plan.root.workers or (
        None if hydra.runtime.choices["hydra/launcher"] == "basic" else 1
    )
    with folder.running():
        parent = RunFolder(folder.path.parent).manifest()["id"]
        begin(folder, plan, recipe, plan.root.name or "", parent)
        play(folder, plan, recipe, workers, bool(plan.root.pictures))


def prepare_agent(plan: Plan) -> Recipe:
    if "numba" not in sys.modules:
        with collector_paused():
            import_module("pacexp.experiment.crew")  # and with it numba and the engines
    output.announce_compiling()
    return Recipe(plan.job.agent)


def begin(
    folder: RunFolder, plan: Plan, recipe: Recipe, name: str, parent: str | None = None
) -> None:
    config = plan.resolved(recipe.settings)
    running.open_run(folder, plan.job, recipe.settings, recipe.loaded.sources, name, config, parent)


def play(
    folder: RunFolder, plan: Plan, recipe: Recipe, workers: int | None, pictures: bool
) -> Result:
    manifest = folder.manifest()
    with output.progress_bar(len(plan.job.seeds), manifest["name"]) as progress:
        games, measured = running.play_run(folder, plan.job, recipe, workers, progress)
    if pictures:
        from pacexp.display.pictures import add_pictures  # Pillow and Jinja are slow to import

        add_pictures(folder, plan.job, games)
    if plan.root.report == "charles":
        files.write(folder.path / "charles.txt", charles_verdict(manifest, summarise(games)) + "\n")
    metrics = running.close_run(folder, games, measured)
    return Result(manifest["name"], folder.path, metrics, manifest["config"], games)


def summary_of(folder: RunFolder, result: Result) -> str:
    if result.config["report"] == "charles":
        return f"{run_summary(result)}\n\n{charles_verdict(folder.manifest(), result.metrics)}"
    return run_summary(result)


def run_name(plan: Plan, settings: Iterable[Setting]) -> str:
    """The agent, the engine, the maze, and whatever else was set."""
    more = described(s for s in settings if s.key not in ("agent", "engine", "maze", "maze.path"))
    return f"{plan.job.agent.plugin.name} {plan.job.rules.name} {plan.maze['name']} {more}".strip()


def described(settings: Iterable[Setting]) -> str:
    """The settings that bear on results, with paths cut down to their last part."""
    shown = []
    for setting in settings:
        if setting.key in ("agent", "maze", "maze.path"):
            setting = Setting(setting.key, tuple(Path(value).name for value in setting.values))
        if not is_incidental(setting.key):
            shown.append(str(setting))
    return " ".join(shown)[:200]
