"""`pacexp.run`: picks the kind of study."""

import contextlib
import dataclasses
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Never

from pacexp.base import messages
from pacexp.base.errors import PacexpError, brief, shell_words
from pacexp.config.flags import flags_as_keys
from pacexp.config.private_hydra import globals_borrowed
from pacexp.config.recall import recall
from pacexp.config.request import read_request
from pacexp.config.rerun import rerun
from pacexp.config.typed_text import as_typed, read_text
from pacexp.play import spares
from pacexp.runs.folder import RunFolder
from pacexp.runs.manifest import Kind
from pacexp.runs.recent import RECENT, folder_given
from pacexp.runs.results import Result
from pacexp.studies.single import run_single
from pacexp.studies.study import Finished
from pacexp.studies.sweep import run_sweep
from pacexp.studies.tuning import run_tuning
from pacexp.tracking.tracker import release_spare_trackers

_MULTIRUN = {"-m", "--multirun"}


def run(*overrides: str, **keywords: Never) -> Result:
    """Do what `pacexp OVERRIDES...` does, and return the result in place of printing it.

    That is a run, a sweep or a tuning, unless the first word is "tournament" or "rerun".
    Raises `PacexpError` on bad input, and after a sweep in which a job has failed.
    """
    if keywords:
        example = ", ".join(f'"{key}=..."' for key in keywords)
        raise PacexpError(f"pacexp.run takes strings, not keywords; write pacexp.run({example})")
    arguments = flags_as_keys(map(_checked_word, overrides))
    with _leaving_no_trace():
        if arguments[:1] == ["tournament"]:
            finished = run_study(arguments[1:], "tournament")
        elif arguments[:1] == ["rerun"]:
            finished = run_again(arguments[1:])
        else:
            keys = [word for word in arguments if word not in _MULTIRUN]
            finished = run_study(keys, "sweep" if len(keys) < len(arguments) else None)
        finished.log()
    if finished.failure:
        raise PacexpError(f"{finished.failure}; the results are in {finished.result.folder}")
    return finished.result


def run_study(arguments: Sequence[str], kind: Kind | None = None) -> Finished:
    """Without a `kind`, the arguments tell it, or the folder that they resume."""
    arguments = with_last_found(arguments)
    recalled = recall(arguments)
    if recalled is None:
        return _run(arguments, kind, is_recalled=False)
    for warning in recalled.warnings:
        messages.warn(warning)
    is_elsewhere = recalled.home != Path.cwd()
    if is_elsewhere:
        messages.inform(f"Going on from {recalled.home}, where it was started.")
    with messages.working_in(recalled.home):
        finished = _run(recalled.arguments, recalled.kind, is_recalled=True)

    def log_there() -> str | None:
        with messages.working_in(recalled.home):
            hint = finished.log()
        is_command = hint and hint.startswith("pacexp")
        return f"{shell_words('cd', recalled.home)} && {hint}" if is_command else hint

    return dataclasses.replace(finished, log=log_there) if is_elsewhere else finished


def run_again(arguments: Sequence[str]) -> Finished:
    """`arguments` are a study's folder, and the keys to change."""
    words = [word for word in arguments if word not in _MULTIRUN]
    folders = [word for word in words if "=" not in word or os.path.isdir(word)]
    if len(folders) != 1:
        raise PacexpError(
            "rerun takes one folder, or last, and any keys: pacexp rerun last games=5"
        )
    folder = RunFolder(folder_given(folders[0]))
    again = rerun(folder, [word for word in words if word not in folders])
    for note in dict.fromkeys(again.notes):
        messages.inform(note)
    for warning in again.warnings:
        messages.warn(warning)
    return _run(again.arguments, folder.manifest.kind, is_recalled=False, rerun_of=str(folder.path))


def with_last_found(arguments: Sequence[str]) -> list[str]:
    """`resume=last` gets its folder once, before a run that starts meanwhile could be newer."""
    found = list(arguments)
    for place, argument in enumerate(arguments):
        key, _, text = argument.lstrip("+").partition("=")
        if key != "resume":
            continue
        path = read_text(text)
        if any(Path(path).is_relative_to(word) for word in RECENT):
            found[place] = f"resume={as_typed(str(folder_given(path)))}"
    return found


def _run(
    arguments: Sequence[str], kind: Kind | None, is_recalled: bool, rerun_of: str | None = None
) -> Finished:
    if kind == "tournament":
        from pacexp.studies.tournament import run_tournament  # slow to import

        return run_tournament(arguments, rerun_of)  # it plays a changed entry anew, if recalled too
    request = read_request(arguments, kind == "sweep", is_recalled)
    request = dataclasses.replace(request, rerun_of=rerun_of)
    return {"run": run_single, "sweep": run_sweep, "tuning": run_tuning}[request.kind](request)


def _checked_word(word: object) -> str:
    """A folder to rerun may be a `Path`."""
    if isinstance(word, str | os.PathLike):
        return os.fsdecode(word)
    fix = 'as in pacexp.run("agent=dijkstra", "budget=10")'
    if isinstance(word, Mapping):
        fix = 'as in pacexp.run(*(f"{key}={value}" for key, value in settings.items()))'
    elif isinstance(word, list | tuple):
        fix = "each by itself: pacexp.run(*overrides)"
    elif hasattr(word, "act"):
        fix = 'and an agent from its file: pacexp.run("agent=path/to/mine.py")'
    raise PacexpError(
        f'pacexp.run cannot use {brief(word, 60)}; it takes "key=value" strings, {fix}'
    )


@contextlib.contextmanager
def _leaving_no_trace() -> Iterator[None]:
    """In the caller's process."""
    try:
        with globals_borrowed():
            yield
    finally:
        end_helpers()


def end_helpers() -> None:
    spares.close_all()
    release_spare_trackers()
