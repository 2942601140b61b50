"""Does one short task for each student, several at a time, under a progress bar."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from pacexp.base.process import WAIT_SECONDS
from pacexp.base.system.cores import available_cores
from pacexp.display.terminal.progress import progress_bar

T = TypeVar("T")
Task = Callable[[Callable[[], bool]], T]
"""A task is given a function that says when nobody waits for it any more, as after Ctrl-C."""


def side_by_side(tasks: Sequence[Task[T]], workers: int | None, label: str, unit: str) -> list[T]:
    stop, results = threading.Event(), []
    with (
        ThreadPoolExecutor(workers or available_cores()) as threads,
        progress_bar(len(tasks), label, unit) as advance,
    ):
        try:
            for future in [threads.submit(task, stop.is_set) for task in tasks]:
                while not future.done():
                    wait([future], WAIT_SECONDS)
                results.append(future.result())
                advance(1)
        finally:
            stop.set()
            threads.shutdown(cancel_futures=True)
    return results
