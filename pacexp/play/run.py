"""One folder of games. Single runs, a sweep's jobs and a tournament's entries are all this."""

import dataclasses
from collections.abc import Sequence
from typing import Any

from pacexp.play.kept_agent import KeptAgent
from pacexp.play.worker import Imported
from pacexp.runs.folder import RunFolder
from pacexp.runs.games.record import GameRecord
from pacexp.runs.games.replay import replay_heading, store_mazes
from pacexp.runs.job import Job
from pacexp.runs.manifest import Manifest
from pacexp.runs.results import GameResult, Result


def run_manifest(
    job: Job, agent: Imported, name: str, config: dict[str, Any], parent: str | None
) -> Manifest:
    identity, plugin = job.identity(agent.settings), job.agent.plugin
    return Manifest(
        kind="run",
        name=name,
        config=config,
        parent=parent,
        maze_hash=identity["maze"],
        agent_kind=plugin.kind if plugin.is_program else None,
        agent_hash=agent.files.hash(agent.settings.source_hash),
        agent_folder=str(agent.files.root),
        agent_files=dict(agent.files.digests),
        rules_version=job.setup.rules.version,
        identity=identity,
    )


class Run:
    def __init__(
        self, folder: RunFolder, job: Job, agent: Imported, keep_crashed: bool = False
    ) -> None:
        """Opens a folder that has begun: stores the mazes and the agent, and reads its games.

        A game that crashed is to be played again, unless `keep_crashed` and it had made a move.
        """
        self.folder, self.job = folder, job
        self._heading = replay_heading(job)
        store_mazes(folder.path, job.setup.series)
        self.agent = KeptAgent(folder, job.agent.plugin.name, agent)
        recorded = folder.games.recorded(job.setup.seeds).values()
        kept = [
            game
            for game in recorded
            if game.outcome != "crashed" or (keep_crashed and game.decisions)
        ]
        folder.games.write_table(kept)
        self.games = {game.seed: game for game in kept}
        self.earlier_seconds = sum(game.seconds for game in kept)

    def missing_seeds(self) -> list[int]:
        return [seed for seed in self.job.setup.seeds if seed not in self.games]

    def add(self, record: GameRecord) -> None:
        self.folder.games.add(self._heading, record)
        self.games[record.result.seed] = record.result

    def close(self, games: Sequence[GameResult], metrics: dict[str, float]) -> Result:
        """`games` are those that count, in the order of the seeds."""
        self.folder.games.write_table(games)
        self.folder.finish(metrics)
        return dataclasses.replace(self.folder.result(), metrics=metrics, games=games)
