"""The handle on the tracking process. No failure in there can cost a result."""

import atexit
import subprocess
import time
from typing import Any

from pacexp.base.process import ProcessEnded, Subprocess
from pacexp.experiment.folder import RunFolder
from pacexp.tracking.address import Address, mlflow_environment

_START_SECONDS = 60
_PATIENCE_SECONDS = 300  # for one request; a dead server or a locked store fails long before

_spare: list[Subprocess] = []  # kept for a notebook's next run
_opened: set[Address] = set()  # by the spare process


class Tracker:
    """Requests are carried out in order, and `log` while play goes on."""

    def __init__(self, address: Address, experiment: str | None, restore: bool = False) -> None:
        """With `experiment` None, the one that has the latest run."""
        self.address = address
        self.problems: list[str] = []
        self.answers: list[Any] = []
        """One for each request: the experiment's id, then whether each `log` had work to do."""
        self._unanswered = 0
        if address in _opened and address.database and not address.database.exists():
            release_spare_trackers()  # its connections still lead to the deleted file
        _opened.add(address)
        self._child = _spare.pop() if _spare and _spare[-1].process.poll() is None else _start()
        self._ask("open", address, experiment, restore)

    def start(self, folder: RunFolder) -> None:
        """Return once the run shows in MLflow: from then on it can be marked as killed at once."""
        self._ask("start", folder.path)
        self._collect(self._unanswered, _START_SECONDS)

    def log(self, folder: RunFolder) -> None:
        self._ask("log", folder.path)

    def retire(self, our_id: str) -> None:
        self._ask("retire", our_id)

    def wait(self) -> None:
        """Return when all is logged or has failed."""
        if self._collect(self._unanswered, _PATIENCE_SECONDS):
            _spare.append(self._child)
        else:
            self._child.kill()
            self.problems.append("MLflow has stopped answering")

    def interrupt(self, folder: RunFolder, seconds: float) -> None:
        """Mark the run as killed, waiting `seconds` at most. The child logs the rest alone."""
        if folder.exists() and not folder.is_finished():
            self._ask("mark_killed", folder.path)
        deadline = time.monotonic() + seconds
        while self._unanswered and self._collect(1, max(deadline - time.monotonic(), 0.001)):
            pass
        self._child.release()

    def _ask(self, *request: object) -> None:
        self._child.send(request)
        self._unanswered += 1

    def _collect(self, count: int, seconds_each: float) -> bool:
        for _ in range(count):
            try:
                reply = self._child.receive(seconds_each)
            except ProcessEnded:
                return False
            if reply is None:
                return False
            self._unanswered -= 1
            self.answers.append(reply.get("done"))
            if "error" in reply:
                self.problems.append(reply["error"])
        return True


def prepare_tracker() -> None:
    """Start the next tracker's process, which takes seconds to import MLflow."""
    if not _spare:
        _spare.append(_start())


def _start() -> Subprocess:
    return Subprocess(
        "pacexp.tracking.service",
        output=subprocess.DEVNULL,
        outlives_parent=True,
        environment=mlflow_environment(),
    )


@atexit.register
def release_spare_trackers() -> None:
    _opened.clear()
    while _spare:
        _spare.pop().kill()
