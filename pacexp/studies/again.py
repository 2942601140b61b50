"""Finds the folder that a resume or a rerun means, and tells the user what it makes of it."""

import contextlib
import dataclasses
import os
from collections.abc import Sequence
from pathlib import Path

from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.base.shell import command_line, shell_words
from pacexp.config.flags import in_quotes, key_of
from pacexp.config.quoting import as_typed, exists, read_text
from pacexp.config.stored import stored_study
from pacexp.display.text import counted
from pacexp.engines.checks import playable_series
from pacexp.maze.series import read_series, series_hash
from pacexp.runs import upgrade
from pacexp.runs.changes import MAY_CHANGE
from pacexp.runs.folder import RunFolder
from pacexp.runs.job import Setup
from pacexp.runs.keys import is_incidental
from pacexp.runs.privacy import COPY
from pacexp.runs.recent import RECENT, folder_given
from pacexp.runs.study import Study

_MAY_COME_WITH_A_RESUME = tuple(key for keys in MAY_CHANGE.values() for key in keys)
_OF_A_STORE = ("tracking.uri", "tracking.share_class")
_ENDING = ("score", "level", "lives", "ticks", "outcome")


def with_last_found(arguments: Sequence[str]) -> list[str]:
    """`resume=last` gets its folder once, before a run that starts meanwhile could be newer."""
    found = list(arguments)
    for place, argument in enumerate(arguments):
        if key_of(argument) == "resume":
            path = read_text(argument.partition("=")[2])
            if any(Path(path).is_relative_to(word) for word in RECENT):
                found[place] = f"resume={as_typed(str(folder_given(path)))}"
    return found


def folder_to_resume(arguments: Sequence[str]) -> RunFolder | None:
    """The folder of a bare `resume=FOLDER`. None if the arguments say what to play."""
    given = {key_of(argument): argument for argument in arguments}
    path = given.pop("resume", "").partition("=")[2]
    folder = RunFolder(Path(os.path.expanduser(path if exists(path) else read_text(path))))
    is_alone = all(is_incidental(key) or key.startswith(_MAY_COME_WITH_A_RESUME) for key in given)
    if not (path and is_alone and folder.exists()):
        return None
    if study := folder.study():
        whole = command_line(f"resume={study.path}", *given.values())
        raise PacexpError(f"{folder.path} is part of a {study.manifest.kind}; go on with {whole}")
    return folder


def origin_of(folder: RunFolder) -> Path | None:
    """The working folder in which the study began, unless its own folder has been moved since."""
    folder = folder.study() or folder
    with contextlib.suppress(ValueError):
        home, then = map(Path, folder.manifest.origin or ())
        if then.resolve() == folder.path.resolve() and home.is_dir():
            return home
    return None


def study_in(folder: RunFolder, given: Sequence[str]) -> Study:
    """The stored study. If its folder has been moved, its store may be somebody else's."""
    study = stored_study(folder)
    if origin_of(folder):
        return study
    _say_how_to_log_as_before(folder, given)
    tracking = study.keys["tracking"] | {"uri": None, "share_class": False}
    command = [word for word in study.command if key_of(word) not in _OF_A_STORE]
    return dataclasses.replace(study, keys=study.keys | {"tracking": tracking}, command=command)


def whole_command(folder: RunFolder, given: Sequence[str]) -> list[str]:
    """The arguments that resume a study of format 1: its first ones, and those `given` now."""
    words = upgrade.first_command(folder.manifest)
    words.append(
        f"tracking.experiment={as_typed(folder.manifest.config['tracking']['experiment'])}"
    )
    if not origin_of(folder):
        _say_how_to_log_as_before(folder, given)
        words = [word for word in words if key_of(word) not in _OF_A_STORE]
    if (folder.path / COPY).is_file() and not exists(read_text(words[0].partition("=")[2])):
        words[0] = f"agents={in_quotes(folder.path / COPY)}"
    return [*words, *given, f"resume={as_typed(str(folder.path))}"]


def say_which_copies_play(study: Study) -> None:
    """Tell the user of the agents and mazes that have changed since they were stored."""
    agents = {job.agent.plugin.name: job.agent.snapshot for job in study.jobs.values()}
    for name in (name for name, snapshot in agents.items() if not snapshot.is_current()):
        messages.inform(f"Using the copy of agent {name} that is saved in the run.")
    mazes = {job.config["maze"].get("path"): job for job in study.jobs.values()}
    for path, job in mazes.items():
        if path and not _holds(Path(path), job.setup):
            name = job.config["maze"]["name"]
            messages.inform(f"Using the copy of maze {name} that is saved in the run.")


def compared(first: RunFolder, again: RunFolder, changes: Sequence[str]) -> str:
    """Says whether a rerun's results were the same, unless its keys were changed."""
    if not all(is_incidental(key_of(word)) for word in changes):
        return ""
    before, now = _endings(first), _endings(again)
    ended = {job.manifest.name for job in again.jobs() if job.is_finished()} | {""}
    # A job may have stopped earlier than at first. If it has failed, its games count as different.
    games = [(name, seed) for name, seed in before if (name, seed) in now or name not in ended]
    where, total = messages.relative_path(first.path), counted(len(games), "game")
    if different := sum(before[game] != now.get(game) for game in games):
        return (
            f"The results differ from those in {where}, in {different:,} of {total}. "
            "The agent may read the clock, or a file that is not kept with it."
        )
    return f"The results are the same as in {where}, in all {total}." if games else ""


def _endings(study: RunFolder) -> dict[tuple[str, int], list[object]]:
    """How each game ended, by its job's name and its seed."""
    endings: dict[tuple[str, int], list[object]] = {}
    for run in study.jobs() or [study]:
        with contextlib.suppress(PacexpError):
            name = run.manifest.name if run is not study else ""
            endings |= {(name, row["seed"]): [row[c] for c in _ENDING] for row in run.games.table()}
    return endings


def _holds(path: Path, setup: Setup) -> bool:
    with contextlib.suppress(PacexpError):
        return series_hash(playable_series(setup.rules, read_series(path))) == setup.maze_hash
    return False


def _say_how_to_log_as_before(folder: RunFolder, given: Sequence[str]) -> None:
    store = folder.manifest.config["tracking"].get("uri")
    if store and "tracking.uri" not in map(key_of, given):
        messages.warn(
            f"to log it where it was logged before, add {shell_words(f'tracking.uri={store}')}"
        )
