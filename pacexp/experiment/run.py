"""One folder of games. Single runs, a sweep's jobs and a tournament's entries are all this."""

from collections.abc import Mapping, Sequence
from typing import Any

from pacexp.agents.factory import AgentSettings
from pacexp.experiment.folder import RunFolder
from pacexp.experiment.job import Job
from pacexp.experiment.manifest import Manifest
from pacexp.experiment.record import GameRecord
from pacexp.experiment.replay import replay_heading, store_mazes
from pacexp.experiment.results import GameResult, Result


def run_manifest(
    job: Job, settings: AgentSettings, name: str, config: dict[str, Any], parent: str | None
) -> Manifest:
    identity = job.identity(settings)
    return Manifest(
        kind="run",
        name=name,
        config=config,
        parent=parent,
        maze_hash=identity["maze"],
        agent_hash=settings.source_hash,
        rules_version=job.setup.rules.version,
        identity=identity,
    )


class Run:
    def __init__(
        self, folder: RunFolder, job: Job, sources: Mapping[str, bytes], keep_crashed: bool = False
    ) -> None:
        """Opens a folder that has begun: stores the mazes and the agent, and reads its games.

        A game that crashed is to be played again, unless `keep_crashed`.
        """
        self.folder, self.job = folder, job
        self._heading = replay_heading(job)
        store_mazes(folder.path, job.setup.series)
        folder.store_sources(sources)
        recorded = folder.recorded_games(job.setup.seeds).values()
        kept = [game for game in recorded if keep_crashed or game.outcome != "crashed"]
        folder.write_games(kept)
        self.games = {game.seed: game for game in kept}

    def missing_seeds(self) -> list[int]:
        return [seed for seed in self.job.setup.seeds if seed not in self.games]

    def add(self, record: GameRecord) -> None:
        self.folder.add_game(self._heading, record)
        self.games[record.result.seed] = record.result

    def close(self, games: Sequence[GameResult], metrics: dict[str, float]) -> Result:
        """`games` are those that count, in the order of the seeds."""
        self.folder.write_games(games)
        self.folder.finish(metrics)
        manifest = self.folder.manifest
        return Result(manifest.name, self.folder.path, metrics, manifest.config, games)
