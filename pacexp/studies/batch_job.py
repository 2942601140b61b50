"""One job of a sweep or a tuning: what is known of it here, and how a launcher plays it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pacexp.agents.discovery import Plugin
from pacexp.config.composer import Config
from pacexp.config.launcher import plays_in_turn
from pacexp.config.overrides import Override, last_wins
from pacexp.runs.folder import RunFolder
from pacexp.runs.manifest import Manifest
from pacexp.runs.seeds import seeds_of
from pacexp.studies.prepared import prepare


class NewJob(NamedTuple):
    """A job to add: the study's fixed overrides, and these."""

    overrides: Sequence[Override]
    label: str = ""
    subfolder: str = ""
    settle: Callable[[RunFolder], Sequence[Override]] | None = None
    """Is shown the job's folder if that exists, and has the last word on `overrides`."""


@dataclass
class BatchJob:
    """A job of the batch. One that was refused has an error, and maybe no folder."""

    number: int
    label: str
    overrides: list[Override]
    path: Path | None = None
    plugin: Plugin | None = None
    error: str | None = None
    seeds: Sequence[int] = ()
    expected: Manifest | None = None
    """What its folder should come to say, once it has all its games."""

    def play_up_to(self, games: int) -> None:
        """Have it stop there for now, unless an earlier start has taken it further."""
        assert self.expected
        if self.folder.exists():
            games = max(games, self.folder.manifest.config["games"])
        self.seeds = seeds_of(self.expected.config)[:games]
        self.overrides = last_wins([*self.overrides, Override("games", (str(len(self.seeds)),))])

    def lacks_games(self) -> bool:
        """By its folder's own word; `RunFolder.is_whole` reads the replays."""
        folder = self.folder
        return not folder.is_finished() or folder.manifest.config["games"] < len(self.seeds)

    @property
    def folder(self) -> RunFolder:
        """Made anew each time, since the launcher writes to it from elsewhere."""
        assert self.path
        return RunFolder(self.path)


def play_job(config: Config, path: Path) -> None:
    """What the launcher calls, maybe on another machine. It only writes its folder."""
    prepared, folder, root = prepare(config), RunFolder(path), config.root
    # Other launchers already keep the cores busy, and their jobs' bars would overwrite each other.
    is_alone = plays_in_turn(config)
    workers = root.workers or (None if is_alone else 1)
    parent = RunFolder(path.parent).manifest.id
    with folder.running(prepared.manifest(root.name or "", parent)):
        run = prepared.open(folder)
        measured = prepared.play(run, workers, with_bar=is_alone)
        prepared.close(run, measured, pictures=bool(root.pictures))
