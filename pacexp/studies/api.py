"""`pacexp.run`: picks the kind of study."""

import contextlib
from collections.abc import Iterator

from pacexp.base.errors import PacexpError
from pacexp.config.private_hydra import globals_borrowed
from pacexp.config.request import Request, read_request
from pacexp.experiment import spares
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
            from pacexp.studies.tournament import run_tournament  # slow to import

            finished = run_tournament(overrides[1:])
        else:
            arguments = [word for word in overrides if word not in _MULTIRUN]
            finished = run_study(read_request(arguments, multirun=len(arguments) < len(overrides)))
    if finished.failure:
        raise PacexpError(f"{finished.failure}; the results are in {finished.result.folder}")
    return finished.result


def run_study(request: Request) -> Finished:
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
