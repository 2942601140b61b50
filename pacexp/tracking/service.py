"""The child process that talks to MLflow, so that MLflow stays out of the measurements."""

import contextlib
import logging
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pacexp.base.errors import PacexpError
from pacexp.base.process import Reply
from pacexp.experiment.folder import RunFolder
from pacexp.tracking.address import Address
from pacexp.tracking.index import Index
from pacexp.tracking.store import Store


def serve(requests: Iterator[Any], reply: Reply) -> None:
    """Answers each request with one reply. If the parent dies, its runs are marked as killed."""
    logging.disable(logging.CRITICAL)
    warnings.simplefilter("ignore")
    service = _Service()
    for verb, *arguments in requests:
        try:
            reply({"done": getattr(service, verb)(*arguments)})
        except Exception as error:
            reply({"error": _cause(error)})
    with contextlib.suppress(Exception):
        service.abandon()


class _Service:
    """After one failure it does nothing until the next `open`: each try may cost seconds."""

    def __init__(self) -> None:
        self._index: Index | None = None
        self._open_runs: dict[Path, Index] = {}

    def open(self, address: Address, experiment: str | None, restore: bool) -> str:
        self._index = None
        store = Store(address)
        self._index = Index(store, experiment or store.latest_experiment(), restore)
        return self._index.experiment_id

    def start(self, path: Path) -> None:
        with self._working() as index:
            if index:
                self._open_runs[path] = index
                index.start(RunFolder(path))

    def log(self, path: Path) -> bool:
        self._open_runs.pop(path, None)
        with self._working() as index:
            return bool(index and index.log(RunFolder(path)))

    def mark_killed(self, path: Path) -> None:
        with self._working() as index:
            if index:
                index.mark_killed(RunFolder(path))

    def retire(self, our_id: str) -> None:
        with self._working() as index:
            if index:
                index.retire(our_id)

    def abandon(self) -> None:
        for path, index in self._open_runs.items():
            for folder in [RunFolder(path), *RunFolder(path).jobs()]:
                index.log(folder)

    @contextlib.contextmanager
    def _working(self) -> Iterator[Index | None]:
        try:
            yield self._index
        except PacexpError:
            raise  # the folder's fault, not the store's
        except Exception:
            self._index = None
            raise


def _cause(error: Exception) -> str:
    text = " ".join(str(error).split()) or type(error).__name__
    if "Max retries exceeded" in text or "timeout exception" in text or "timed out" in text:
        return "the server does not answer"
    return "the store is locked by another program" if "is locked" in text else text[:300]
