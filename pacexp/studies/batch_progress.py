"""One bar for all the jobs of a sweep, wherever they are played."""

import contextlib
import threading
from collections.abc import Iterator, Sequence

from pacexp.base.errors import PacexpError
from pacexp.display.terminal.progress import Advance
from pacexp.studies.batch_job import BatchJob

_LOOK_SECONDS = 1


@contextlib.contextmanager
def counting_ends(jobs: Sequence[BatchJob], advance: Advance) -> Iterator[None]:
    """While the block plays them. A launcher tells nothing until its end, but their folders do."""
    if len(jobs) == 1:  # its end is the block's
        yield
        advance(1)
        return
    playing, over = list(jobs), threading.Event()

    def watch() -> None:
        while not over.wait(_LOOK_SECONDS):
            before = len(playing)
            with contextlib.suppress(PacexpError):  # the job will have its say on a damaged folder
                playing[:] = [job for job in playing if job.lacks_games()]
            advance(before - len(playing))

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        over.set()
        watcher.join()
    advance(len(playing))
