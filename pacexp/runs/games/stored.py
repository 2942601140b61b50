"""The games in a run folder: a replay for each, and games.csv."""

import errno
import functools
import hashlib
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pacexp.base import files, validation
from pacexp.base.errors import PacexpError, first_few
from pacexp.runs.games.record import GameRecord
from pacexp.runs.games.replay import Replay, confirmed_result, read_record, replay_text
from pacexp.runs.games.table import read_games
from pacexp.runs.job import Job
from pacexp.runs.results import COLUMNS, GameResult, table_row

if TYPE_CHECKING:
    from pacexp.engines.game import View

GAMES, REPLAYS = "games.csv", "replays"


class StoredGames:
    def __init__(
        self, folder: Path, write: Callable[[str, str], None], add_hash: Callable[[str, str], None]
    ) -> None:
        """`write` takes a file's name and its text. `add_hash` puts a file on the list."""
        self._folder, self._write, self._add_hash = folder, write, add_hash
        self._table_hash = hashlib.sha256()

    def table(self) -> list[dict[str, Any]]:
        """The whole rows of games.csv."""
        return read_games(self._folder / GAMES)

    def replay_path(self, seed: int) -> Path:
        return self._folder / REPLAYS / f"seed{seed}.json"

    def replay_of(self, job: Job, seed: int) -> Replay:
        """Read one replay, and take its rules and mazes from `job`."""
        return Replay.of(job, read_record(self.replay_path(seed))[1])

    def played_replay(self, seed: int) -> Path:
        """The path of a replay. A seed that was not played is refused."""
        seed, seeds = validation.checked("seed", seed, int), [row["seed"] for row in self.table()]
        if seed not in seeds:
            some = first_few(seeds, 10)
            raise PacexpError(f"{self._folder} has no game with seed {seed}; choose from {some}")
        return self.replay_path(seed)

    def add(self, heading: dict[str, Any], record: GameRecord) -> None:
        """The replay, which is written in one step, is the record; games.csv follows it."""
        self._write(f"{REPLAYS}/seed{record.result.seed}.json", replay_text(heading, record))
        row = files.encoded(files.csv_text([table_row(record.result)]))
        self._table_hash.update(row)
        self._add_hash(GAMES, self._table_hash.hexdigest())
        try:
            with (self._folder / GAMES).open("ab", buffering=0) as table:
                whole = table.tell()
                if table.write(row) < len(row):
                    table.truncate(whole)
                    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        except OSError as error:
            raise files.cannot_write(self._folder / GAMES, error) from None

    def write_table(self, games: Sequence[GameResult]) -> None:
        self._write(GAMES, text := files.csv_text([COLUMNS, *map(table_row, games)]))
        self._table_hash = hashlib.sha256(files.encoded(text))

    def recorded(self, seeds: Sequence[int]) -> dict[int, GameResult]:
        """The results of those `seeds` that have an undamaged replay here."""
        there = {path.name for path in (self._folder / REPLAYS).glob("seed*.json")}
        recorded = (seed for seed in seeds if f"seed{seed}.json" in there) if there else ()
        games = {seed: confirmed_result(self.replay_path(seed), seed) for seed in recorded}
        return {seed: game for seed, game in games.items() if game}

    def results_or_rows(self, rows: Sequence[Any]) -> list[Any]:
        """Return the result in each row's replay, or the row if that is missing or damaged."""
        replayed = self.recorded([row["seed"] for row in rows])
        return [replayed.get(row["seed"], row) for row in rows]

    def view(self, seed: int, tick: int) -> "View":
        return Replay.read(self.played_replay(seed)).view_at(tick)


class LazyResults(Sequence[GameResult]):
    """Read when first needed, so that a long sweep does not hold every job's games."""

    def __init__(self, stored: StoredGames, count: int) -> None:
        self._stored, self._count = stored, count

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: Any) -> Any:
        return self._games[index]

    @functools.cached_property
    def _games(self) -> list[GameResult]:
        rows = self._stored.table()[: self._count]  # the run may have grown since
        paths = (self._stored.replay_path(row["seed"]) for row in rows)
        return [read_record(path)[1].result for path in paths]
