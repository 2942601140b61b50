"""One entry of a tournament: its games, its run folder and how it fared."""

import hashlib
import threading
from collections.abc import Callable, Mapping
from typing import Any

from pacexp.agents.faults import is_fatal
from pacexp.base import files
from pacexp.base.process import Message
from pacexp.experiment import running
from pacexp.experiment.folder import RunFolder
from pacexp.experiment.job import Job
from pacexp.experiment.record import GameRecord
from pacexp.experiment.replay import Replay, replay_heading
from pacexp.experiment.results import GameResult
from pacexp.experiment.supervision import Stopped, Supervised
from pacexp.experiment.tournament_rules import TournamentRules

Resolve = Callable[[Mapping[str, Any]], dict[str, Any]]  # the agent's settings -> the config

_NOT_IMPORTED: dict[str, Any] = {"parameters": {}, "budget": None, "weights": {}, "source_hash": ""}
_referee = threading.Lock()  # all entries' replays share one distance cache


class Entry:
    def __init__(self, name: str, job: Job, resolve: Resolve, tournament: RunFolder) -> None:
        self.name, self.job = name, job
        unique = hashlib.sha256(files.encoded(name)).hexdigest()[:6]
        self.folder = RunFolder(tournament.path / f"{files.file_name(name)}-{unique}")
        self.games: list[GameResult] = []
        """Those that count so far, in the order of the seeds."""
        self.failure: str | None = None
        self.log = ""
        self.warnings: list[str] = []
        self.replaced: str | None = None
        """The id of the run that an earlier version of this entry made."""
        self._resolve, self._tournament = resolve, tournament
        self._settings: Mapping[str, Any] | None = None
        self._recorded: dict[int, GameResult] = {}
        self._peak_bytes = 0

    @property
    def status(self) -> str:
        return "ok" if self.failure is None else self.failure.partition("\n")[0]

    @property
    def scores(self) -> list[int]:
        return [game.score for game in self.games]

    def play_up_to(
        self,
        count: int,
        rules: TournamentRules,
        cancel: threading.Event,
        progress: Callable[[int], object],
    ) -> None:
        """Have the first `count` seeds played, unless the entry fails."""
        seeds, process = self.job.seeds[len(self.games) : count], None
        try:
            if self._settings is None or not self._recorded.keys() >= set(seeds):
                process = Supervised(rules, cancel)
                self._open(process.load(self.job))
            heading = replay_heading(self.job)
            for seed in seeds:
                if process and seed not in self._recorded:
                    record = self._confirmed(process.play(seed), seed)
                    self.folder.add_game(heading, record)
                    self._recorded[seed] = record.result
                self.games.append(self._recorded[seed])
                progress(1)
        except Stopped as cause:
            self.failure = str(cause)
        finally:
            if process:
                self.log = process.close() or self.log
                self._peak_bytes = max(self._peak_bytes, process.peak_bytes)

    def close(self, rank: int | None) -> None:
        """Finish the entry's run folder."""
        if self._settings is None:
            self._begin(_NOT_IMPORTED, {})
        if self.log or self.failure:
            files.write(self.folder.path / "log.txt", f"{self.log}\n{self.failure or ''}")
        if rank is not None:
            measured = {"rss_bytes_peak": self._peak_bytes, "rank": rank}
            running.close_run(self.folder, self.games, measured)
        self.folder.end("failed" if self.failure else "finished", self.failure)

    def _open(self, ready: Message) -> None:
        if self._settings is None:
            sources = {name: bytes.fromhex(text) for name, text in ready["sources"].items()}
            self._begin(ready["ready"], sources)
            self.warnings = ready["warnings"]
        elif ready["ready"] != self._settings:
            raise Stopped("its source changed during the tournament; resume to play it anew")

    def _begin(self, settings: Mapping[str, Any], sources: Mapping[str, bytes]) -> None:
        """Keep earlier games if this is still the same entry; if not, set them aside."""
        self._settings = settings
        if self.folder.exists():
            before = self.folder.manifest()
            if before.get("identity") != running.identity(self.job, settings):
                aside = (
                    self._tournament.path / "replaced" / f"{self.folder.path.name}-{before['id']}"
                )
                files.make_folder(aside.parent)
                self.folder.path.rename(aside)
                self.replaced = before["id"]
        self._recorded = self.folder.recorded_games(self.job.seeds)
        parent, config = self._tournament.manifest()["id"], self._resolve(settings)
        running.open_run(self.folder, self.job, settings, sources, self.name, config, parent)
        self.folder.write_games(list(self._recorded.values()))

    def _confirmed(self, record: GameRecord, seed: int) -> GameRecord:
        result = record.result
        if result.error and is_fatal(result.error):
            raise Stopped(result.error)
        with _referee:
            wrong = Replay.of(self.job, record).discrepancy()
        stopped_early = result.outcome == "cut_off" and result.ticks < self.job.rules.max_ticks
        if wrong or stopped_early or result.seed != seed:
            raise Stopped(f"its score for seed {seed} is not confirmed: {wrong or 'another game'}")
        return record
