"""Workers that wait for a study's next job, since starting one takes a second."""

import atexit
import contextlib

from pacexp.play.worker import Worker

_WORN_BYTES = 400_000_000  # what an agent once held is not all given back

_idle: list[Worker] = []


def have_one() -> bool:
    return bool(_idle)


def take() -> Worker:
    with contextlib.suppress(IndexError):
        while not (worker := _idle.pop()).is_ready():
            worker.close()
        return worker
    return Worker()


def put_back(worker: Worker) -> None:
    worker.cancel, worker.stops_our_clock = None, False
    if worker.is_ready() and worker.resident_bytes() < _WORN_BYTES:
        _idle.append(worker)
    else:
        worker.close()


@atexit.register
def close_all() -> None:
    while _idle:
        _idle.pop().close()
