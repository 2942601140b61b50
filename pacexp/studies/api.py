"""`pacexp.run`: picks the kind of study."""

import contextlib
import dataclasses
from collections.abc import Iterator, Sequence
from pathlib import Path

from pacexp.base.errors import PacexpError, shell_words
from pacexp.config.private_hydra import globals_borrowed
from pacexp.config.recall import recall
from pacexp.config.request import read_request
from pacexp.display.terminal import messages
from pacexp.experiment import spares
from pacexp.experiment.manifest import Kind
from pacexp.experiment.results import Result
from pacexp.studies.single import run_single
from pacexp.studies.study import Finished
from pacexp.studies.sweep import run_sweep
from pacexp.studies.tuning import run_tuning
from pacexp.tracking.tracker import release_spare_trackers

_MULTIRUN = {"-m", "--multirun"}


def run(*overrides: str) -> Result:
    """Do what `pacexp OVERRIDES...` does, and return the result in place of printing it.

    That is a run, a sweep or a tuning, or a tournament if the first word is "tournament".
    Raises `PacexpError` on bad input, and after a sweep in which a job has failed.
    """
    with _leaving_no_trace():
        if overrides[:1] == ("tournament",):
            finished = run_study(overrides[1:], "tournament")
        else:
            arguments = [word for word in overrides if word not in _MULTIRUN]
            finished = run_study(arguments, "sweep" if len(arguments) < len(overrides) else None)
    if finished.failure:
        raise PacexpError(f"{finished.failure}; the results are in {finished.result.folder}")
    return finished.result


def run_study(arguments: Sequence[str], kind: Kind | None = None) -> Finished:
    """Without a `kind`, the arguments tell it, or the folder that they resume."""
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
    if is_elsewhere and (finished.ui_hint or "").startswith("pacexp"):
        hint = f"{shell_words('cd', recalled.home)} && {finished.ui_hint}"
        return dataclasses.replace(finished, ui_hint=hint)
    return finished


def _run(arguments: Sequence[str], kind: Kind | None, is_recalled: bool) -> Finished:
    if kind == "tournament":
        from pacexp.studies.tournament import run_tournament  # slow to import

        return run_tournament(arguments)  # which plays a changed entry anew, even if recalled
    request = read_request(arguments, kind == "sweep", is_recalled)
    return {"run": run_single, "sweep": run_sweep, "tuning": run_tuning}[request.kind](request)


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
