"""`pacexp.run`, which plays a study from Python."""

import os
from collections.abc import Mapping, Sequence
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
    if keywords:
        example = ", ".join(f'"{key}=..."' for key in keywords)
        raise PacexpError(f"pacexp.run takes strings, not keywords; write pacexp.run({example})")
    try:
        return run_and_log([*map(_checked_word, overrides)])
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
