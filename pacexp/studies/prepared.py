"""A run that is ready to play, and how it is played and closed: alone, or within a larger study."""

import contextlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from pacexp.agents.discovery import Plugin
from pacexp.agents.factory import AgentSpec
from pacexp.base import files, messages
from pacexp.base.errors import PacexpError
from pacexp.config.composer import Config
from pacexp.config.overrides import Override
from pacexp.config.plan import Plan, chosen_plugin, make_plan, read_agent
from pacexp.config.request import Request
from pacexp.display.reports.courses import COURSES, melbourne
from pacexp.display.reports.run import write_run_report
from pacexp.display.terminal.progress import announce_compiling, no_progress_bar, progress_bar
from pacexp.play.load_agent import Loaded, load_agent, unused_key_warnings
from pacexp.play.pool import WorkerPool
from pacexp.play.run import Run, run_manifest
from pacexp.runs.folder import RunFolder
from pacexp.runs.job import Job
from pacexp.runs.manifest import Manifest
from pacexp.runs.results import GameResult, Result, summarise


@dataclass(frozen=True)
class Prepared:
    """Checked in full, with its agent imported."""

    plan: Plan
    spec: AgentSpec
    agent: Loaded

    @classmethod
    def of(cls, plan: Plan, spec: AgentSpec) -> "Prepared":
        announce_compiling()
        return cls(plan, spec, load_agent(Job(plan.setup, spec), messages.inform))

    @property
    def job(self) -> Job:
        return Job(self.plan.setup, self.spec)

    @property
    def warnings(self) -> list[str]:
        unused = unused_key_warnings(self.agent.factory, self.plan.setup)
        return self.plan.warnings + self.spec.warnings(self.agent.imported.settings) + unused

    def manifest(self, name: str, parent: str | None = None) -> Manifest:
        config = self.plan.resolved_with(self.spec, self.agent.imported.settings)
        return run_manifest(self.job, self.agent.imported, name, config, parent)

    def open(self, folder: RunFolder) -> Run:
        return Run(folder, self.job, self.agent.imported)

    def play(self, run: Run, workers: int | None, with_bar: bool = True) -> dict[str, float]:
        """Play the games that the run lacks. Returns the memory and time that they took."""
        bar = progress_bar if with_bar else no_progress_bar
        with bar(len(run.job.setup.seeds), run.folder.manifest.name) as progress:
            progress(len(run.games))
            measured = WorkerPool(run, self.agent, progress, messages.inform).play(workers)
        measured["wall_seconds"] += run.earlier_seconds
        return measured

    def close(self, run: Run, measured: Mapping[str, float], pictures: bool) -> Result:
        """With all its games, and the verdict of the course that `report` names."""
        games, manifest = [run.games[seed] for seed in run.job.setup.seeds], run.folder.manifest
        report = self.plan.root.report
        if report and (verdict := COURSES[report].verdict(manifest, summarise(games))):
            files.write(run.folder.path / f"{report}.txt", verdict + "\n")
        return close_run(run, games, measured, pictures)


def prepare(config: Config, plugin: Plugin | None = None) -> Prepared:
    """`plugin` plays in place of the one that the config chooses."""
    return Prepared.of(make_plan(config), read_agent(config, plugin or chosen_plugin(config)))


def try_to_prepare(request: Request, overrides: Iterable[Override]) -> Prepared | None:
    """None if it is refused. The job that has these overrides will say why."""
    with contextlib.suppress(PacexpError):
        return prepare(request.composer.compose(overrides))
    return None


def close_run(
    run: Run, games: Sequence[GameResult], measured: Mapping[str, float], pictures: bool
) -> Result:
    """Add its pictures and output.txt, and finish it. `games` are those that count."""
    metrics = summarise(games) | dict(measured)
    if pictures:
        manifest = run.folder.manifest
        result = Result(manifest.name, run.folder.path, metrics, manifest.config, games)
        write_run_report(run.folder, run.job, result)
    files.write(run.folder.path / "output.txt", melbourne.output_file(metrics))
    return run.close(games, metrics)
