"""The games in a run folder: a replay for each, and games.csv."""

import csv
import functools
import hashlib
import math
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pacexp.base import files, validation
from pacexp.base.errors import PacexpError, first_few
from pacexp.runs.file_list import FileList
from pacexp.runs.games.record import GameRecord
from pacexp.runs.games.replay import Replay, confirmed_result, read_record, replay_text
from pacexp.runs.job import Job
from pacexp.runs.results import COLUMNS, FIRST_COLUMNS, GameResult

if TYPE_CHECKING:
    from pacexp.engines.game import View

GAMES, REPLAYS = "games.csv", "replays"
_OUTCOMES = ("won", "survived", "lost", "cut_off", "crashed")


class StoredGames:
    def __init__(self, listed: FileList) -> None:
        self._files, self._folder = listed, listed.folder
        self._table_hash = hashlib.sha256()

    def table(self) -> list[dict[str, Any]]:
        """Read the complete rows of games.csv. A column that the file does not have is None."""
        path = self._folder / GAMES
        try:
            with path.open(newline="", encoding="utf-8-sig") as table:
                rows = [row for row in csv.DictReader(table) if all(map(row.get, FIRST_COLUMNS))]
            return [{column: _value(column, row.get(column)) for column in COLUMNS} for row in rows]
        except FileNotFoundError:
            return []
        except (ValueError, csv.Error):
            raise PacexpError(f"{path} is damaged; restore it or run again") from None

    def write_table(self, games: Sequence[GameResult]) -> None:
        content = files.encoded(files.csv_text([COLUMNS, *map(_row, games)]))
        self._files.write_record(GAMES, content)
        self._table_hash = hashlib.sha256(content)

    def add(self, heading: dict[str, Any], record: GameRecord) -> None:
        """Store a game. Its replay comes first, since games.csv can be rebuilt from the replays."""
        name = f"{REPLAYS}/seed{record.result.seed}.json"
        self._files.write_record(name, replay_text(heading, record))
        row = files.encoded(files.csv_text([_row(record.result)]))
        self._table_hash.update(row)
        self._files.append(GAMES, row, self._table_hash.hexdigest())

    def replay_path(self, seed: int) -> Path:
        return self._folder / REPLAYS / f"seed{seed}.json"

    def replay_of(self, job: Job, seed: int) -> Replay:
        """Read one replay, and take its rules and mazes from `job`."""
        return Replay.of(job, read_record(self.replay_path(seed))[1])

    def played_replay(self, seed: int) -> Path:
        """Like `replay_path`, but a seed that was not played is refused."""
        seed, seeds = validation.checked("seed", seed, int), [row["seed"] for row in self.table()]
        if seed not in seeds:
            some = first_few(seeds, 10)
            raise PacexpError(f"{self._folder} has no game with seed {seed}; choose from {some}")
        return self.replay_path(seed)

    def with_a_replay(self, seeds: Sequence[int]) -> list[int]:
        names = {path.name for path in (self._folder / REPLAYS).glob("seed*.json")}
        return [seed for seed in seeds if f"seed{seed}.json" in names] if names else []

    def recorded(self, seeds: Sequence[int]) -> dict[int, GameResult]:
        """The results of those `seeds` that have an undamaged replay here."""
        games = (confirmed_result(self.replay_path(s), s) for s in self.with_a_replay(seeds))
        return {game.seed: game for game in games if game}

    def results_or_rows(self, rows: Sequence[Any]) -> list[Any]:
        """Return the result in each row's replay, or the row if that is missing or damaged."""
        replayed = self.recorded([row["seed"] for row in rows])
        return [replayed.get(row["seed"], row) for row in rows]

    def view(self, seed: int, tick: int) -> "View":
        replay = Replay.read(self.played_replay(seed))
        tick, last = validation.checked("tick", tick, int), replay.record.result.ticks
        if not 0 <= tick <= last:
            raise PacexpError(f"tick {tick} is outside the game; use 0 to {last}")
        return next(islice(replay.views(), tick, None))


class LazyResults(Sequence[GameResult]):
    """Reads a run's games when they are first needed, so that a long sweep takes little memory."""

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


def _row(game: GameResult) -> list[Any]:
    return [game[column] for column in COLUMNS]


def _value(column: str, text: str | None) -> object:
    if not text:
        return None
    if column == "outcome":
        if (outcome := "_".join(text.lower().split())) not in _OUTCOMES:
            raise ValueError(text)
        return outcome
    if not math.isfinite(float(text)):
        raise ValueError(text)
    return float(text) if column.startswith("move_ms") else int(text)
