"""`pacexp.run`, which plays a study from Python."""

import os
from collections.abc import Sequence
from typing import Never

from pacexp.base.errors import PacexpError, brief
from pacexp.base.system import fork_server
from pacexp.config.flags import flags_as_keys
from pacexp.play import workers
from pacexp.runs.results import Result
from pacexp.studies.start import rerun_study, run_study
from pacexp.tracking.tracker import release_spare_trackers

_MULTIRUN = {"-m", "--multirun"}


def run(*overrides: str, **keywords: Never) -> Result:
    """Do what `pacexp OVERRIDES...` does, and return the result in place of printing it.

    That is a run, a sweep or a tuning, unless the first word is "tournament" or "rerun".
    Raises `PacexpError` on bad input, and after a sweep in which a job has failed.
    """
    wrong = [word for word in overrides if not isinstance(word, str | os.PathLike)]
    if wrong or keywords:
        raise PacexpError(
            f'pacexp.run cannot use {brief(keywords or wrong[0], 60)}; give it each "key=value" '
            'as a string of its own, as in pacexp.run("agent=path/to/mine.py", "budget=10")'
        )
    try:
        return run_and_log([*map(os.fsdecode, overrides)])
    finally:
        workers.close_all()
        fork_server.stop_all()
        release_spare_trackers()


def run_and_log(words: Sequence[str]) -> Result:
    """Like `run`, but idle helper processes stay for the next call."""
    arguments = [word for word in flags_as_keys(words) if word not in _MULTIRUN]
    if arguments[:1] == ["tournament"]:
        finished = run_study(arguments[1:], "tournament")
    elif arguments[:1] == ["rerun"]:
        finished = rerun_study(arguments[1:])
    else:
        finished = run_study(arguments, "sweep" if _MULTIRUN.intersection(words) else None)
    finished.wait_for_mlflow()
    if finished.failure:
        raise PacexpError(f"{finished.failure}; the results are in {finished.result.folder}")
    return finished.result
