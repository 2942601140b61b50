"""Replay files: all that is needed to play a game again, given its run folder's mazes."""

import dataclasses
import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.engines.checks import make_rules
from pacexp.maze.direction import Direction
from pacexp.maze.series import series_hash
from pacexp.runs.games.mazes import MAZES, maze_file_names, read_mazes
from pacexp.runs.games.record import GameRecord, decode_moves, encode_moves
from pacexp.runs.job import Job, Setup
from pacexp.runs.results import GameResult

if TYPE_CHECKING:
    from pacexp.engines.game import Game, View

FORMAT = 1


def replay_heading(job: Job) -> dict[str, Any]:
    """The part that all replays of a run share."""
    return {
        "format": FORMAT,
        "agent": job.agent.plugin.name,
        "engine": job.setup.rules.name,
        "rules_version": job.setup.rules.version,
        "rules": dataclasses.asdict(job.setup.rules),
        "ghosts": job.setup.team,
        "mazes": maze_file_names(job.setup.series),
        "maze_hash": job.setup.maze_hash,
        "marks": job.setup.marks,
    }


def replay_text(heading: dict[str, Any], record: GameRecord) -> str:
    data = {**heading, "seed": record.result.seed, **record.as_json()}
    checksums = {"checksum": _checksum(data), "result_checksum": _digest(data["result"])}
    return files.json_text(data | checksums, indent=None)


def read_record(path: Path) -> tuple[dict[str, Any], GameRecord]:
    """Return a replay file's JSON, and the game in it."""
    data = files.read_json(path, FORMAT)
    if "moves" not in data and "checksum" not in data:
        raise PacexpError(f"{path} is no replay; give a file from a run's replays folder")
    try:
        if data["checksum"] != _checksum(data):
            raise ValueError
        return data, GameRecord.from_json(data)
    except (KeyError, TypeError, ValueError):
        raise PacexpError(
            f"{path} is damaged: it does not match its checksum; restore it or run again"
        ) from None


def confirmed_result(path: Path, seed: int) -> GameResult | None:
    """The result in a replay file, or None if the file is damaged or has another seed."""
    try:
        data, record = read_record(path)
        result = record.result
        if "result_checksum" in data and result.deaths is not None:
            is_true = data["result_checksum"] == _digest(data["result"])
        else:  # 0.1.0 wrote neither, so its moves are played again
            ending = Replay.read(path).ending()
            result = dataclasses.replace(result, deaths=ending["deaths"])
            is_true = all(result[key] == value for key, value in ending.items())
    except PacexpError:
        return None
    return result if is_true and result.seed == seed else None


def _checksum(data: dict[str, Any]) -> str:
    return _digest([data[k] for k in ("engine", "rules", "ghosts", "maze_hash", "seed", "moves")])


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Replay:
    agent: str
    setup: Setup
    record: GameRecord

    @classmethod
    def of(cls, job: Job, record: GameRecord) -> "Replay":
        return cls(job.agent.plugin.name, job.setup, record)

    @classmethod
    def read(cls, path: Path) -> "Replay":
        data, record = read_record(path)
        rules = make_rules(data["engine"], data["ghosts"], data["rules"])
        if data.get("rules_version") != rules.version:
            raise PacexpError(
                f"{path} was played under version {data.get('rules_version')} of the {rules.name} "
                f"rules and this pacexp has version {rules.version}; use the release that made it"
            )
        folder = path.resolve().parent.parent / MAZES
        mazes = [folder / Path(str(name)).name for name in data.get("mazes") or ["?"]]
        if not all(maze.is_file() for maze in mazes):
            raise PacexpError(f"{path} needs its mazes in {folder}; keep it in its run folder")
        series = read_mazes(mazes)
        if series_hash(series) != data["maze_hash"]:
            raise PacexpError(f"the mazes in {folder} are not those of {path.name}; restore them")
        keeps_marks = bool(data.get("marks") or record.notes)  # 0.1.0 did not say
        setup = Setup(rules, data["ghosts"], series, [record.result.seed], marks=keeps_marks)
        return cls(str(data.get("agent")), setup, record)

    def views(self) -> Iterator["View"]:
        """The game at its start and after every tick."""
        game = self.new_game()
        yield game.view
        for move in self.moves():
            game.step(move)
            yield game.view

    def moves(self) -> Iterator[Direction | None]:
        return islice(decode_moves(self.record.moves), self.setup.rules.max_ticks)

    def new_game(self) -> "Game":
        from pacexp.engines.agent_log import AgentLog
        from pacexp.engines.game import new_game  # numba is slow to import

        seed = self.record.result.seed
        return new_game(self.setup.arena(), seed, AgentLog(seed))

    def ending(self) -> dict[str, Any]:
        """Play the moves, and return how the game ends, under the names of `GameResult`."""
        game, deaths = self.new_game(), 0
        for move in self.moves():
            game.step(move)
            deaths += game.view.died
        view = game.view
        has_crashed = self.record.result.outcome == "crashed"
        return {
            "score": view.score,
            "ticks": view.tick,
            "level": view.level,
            "lives": view.lives,
            "outcome": "crashed" if has_crashed else view.outcome or "cut_off",
            "deaths": deaths,
        }

    def played_to_the_end(self) -> GameRecord:
        """Return the record of this game, had it gone on with no further key pressed."""
        game, moves = self.new_game(), list(self.moves())
        for move in moves:
            game.step(move)
        while not game.view.over:
            game.step(None)
            moves.append(None)
        record = dataclasses.replace(self.record, moves=encode_moves(moves))
        ending = dataclasses.replace(self, record=record).ending()
        return dataclasses.replace(record, result=dataclasses.replace(record.result, **ending))

    def verify(self, path: Path) -> None:
        """Refuse if the moves do not give the recorded result. `path` is for the message."""
        if wrong := self.discrepancy():
            raise PacexpError(f"{path} does not verify: {wrong}; it was changed, so run it again")

    def discrepancy(self) -> str | None:
        """How the recorded result differs from what the moves give, if it does."""
        claimed = self.record.result
        for key, value in self.ending().items():
            if claimed[key] not in (value, None):
                return f"its moves give {key} {value}, not the recorded {claimed[key]}"
        return None
