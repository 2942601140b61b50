"""Asks a child process to put run folders into MLflow. No failure in there can cost a result.

Each request, such as "log" with a folder, names a method of `Index`, which makes MLflow's calls.
"""

import atexit
import subprocess
import time
from pathlib import Path

from pacexp.base import messages
from pacexp.base.process import ProcessEnded, Subprocess
from pacexp.base.shell import command_line
from pacexp.display.terminal.progress import progress_bar
from pacexp.runs.folder import RunFolder
from pacexp.runs.recent import OUTPUTS
from pacexp.tracking.address import MASK, QUIET, Address, without_password

_START_SECONDS = 60
_INTERRUPT_SECONDS = 1.2
_PATIENCE_SECONDS = 900  # for one request; a dead server or a locked store fails long before

_spare: list[Subprocess] = []  # started early, or kept for a command's next experiment


class Tracker:
    """What a study tells MLflow. This base class does nothing, and serves when tracking is off."""

    def start(self, folder: RunFolder) -> None:
        self._ask("start", folder.path)

    def wait_until_shown(self) -> None:
        """Wait until MLflow has started, since its start could slow an agent with a time limit."""

    def log(self, folder: RunFolder) -> None:
        """Have `folder` logged in the background, while play goes on."""
        if folder.exists():
            self._ask("log", folder.path)

    def retire(self, our_id: str) -> None:
        self._ask("retire", our_id)

    def conclude(self, folder: RunFolder) -> tuple[str | None, list[str]]:
        """Log the study's folder and wait. Returns how to browse the study, and any warnings."""
        return None, []

    def interrupt(self, folder: RunFolder) -> None:
        """Mark the run as killed, without waiting long."""

    def _ask(self, *request: object) -> None:
        pass


class MlflowTracker(Tracker):
    """A tracker that sends its requests to a child process, which carries them out in order."""

    def __init__(self, uri: str | None, experiment: str | None, restore: bool = False) -> None:
        """Open `experiment`; or if that is None, the experiment that has the newest run."""
        self.address = Address.of(uri)
        self.runs_logged = 0
        self.problems: list[str] = []
        self.warnings: list[str] = []
        self._uri, self._list_link, self._unanswered = uri, "", 0
        self._child = _spare.pop() if _spare and _spare[-1].process.poll() is None else _start()
        self._ask("open", self.address, experiment, restore)

    def wait_until_shown(self) -> None:
        self._collect(_START_SECONDS)

    def conclude(self, folder: RunFolder) -> tuple[str | None, list[str]]:
        self.log(folder)
        self.wait()
        uri, database = self._uri, self.address.database
        if database and messages.users_folder() != Path.cwd():  # a resume from another folder
            uri = database.as_posix()
        where = [f"tracking.uri={without_password(uri)}"] if uri else []
        blank = f" (with your password in place of {MASK})" if MASK in "".join(where) else ""
        if self.problems:
            inside = folder.path.is_relative_to(messages.users_folder() / OUTPUTS)
            sync = command_line("sync", *([] if inside else [folder.path]), *where)
            warning = (
                f"not logged to MLflow at {self.address}: {self.problems[0]}. "
                f"The run folder has everything; log it later{blank} with: {sync}"
            )
            return None, [warning]
        if self.address.is_server:
            return self.page(self.address.link), self.warnings
        comment = f"  #{blank}" if blank else ""
        return command_line("ui", *where) + comment, self.warnings

    def page(self, server: str) -> str:
        """Return the address of the experiment's list of runs on `server`."""
        return f"{server.rstrip('/')}/{self._list_link}"

    def delete(self, folder: RunFolder) -> None:
        self._ask("delete", folder.path)

    def save_view(self) -> None:
        """Save our columns in the store, so that the UI offers them under Views."""
        self._ask("save_view", False)

    def wait(self) -> None:
        """Return when every request is carried out or has failed."""
        self._collect(0)  # what is done already would spoil the estimate of the time left
        with progress_bar(self._unanswered, "logging to MLflow", "step") as advance:
            while self._read_reply(_PATIENCE_SECONDS):
                advance(1)
        if self._unanswered:
            self._child.kill()
            self.problems.append("MLflow has stopped answering")
        else:
            _spare.append(self._child)

    def interrupt(self, folder: RunFolder) -> None:
        if folder.exists() and not folder.is_finished():
            self._ask("mark_killed", folder.path)
        self._collect(_INTERRUPT_SECONDS)
        self._child.release()  # it logs the rest alone

    def _ask(self, *request: object) -> None:
        self._collect(0)  # unread replies would pile up in memory
        self._child.send(request)
        self._unanswered += 1

    def _collect(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while self._read_reply(max(deadline - time.monotonic(), 0)):
            pass

    def _read_reply(self, seconds: float) -> bool:
        """Take in the next reply. Returns False if none is due, or none comes in time."""
        try:
            reply = self._child.receive(seconds) if self._unanswered else None
        except ProcessEnded:
            return False
        if reply is None:
            return False
        self._unanswered -= 1
        self._list_link = reply.get("list_link", self._list_link)
        self.runs_logged += bool(reply.get("logged"))
        if reply.get("warning"):
            self.warnings.append(reply["warning"])
        if "error" in reply:
            self.problems.append(reply["error"])
        return True


def prepare_tracker() -> None:
    """Start the next tracker's process, which takes seconds to import MLflow."""
    if not _spare:
        _spare.append(_start())


def _start() -> Subprocess:
    module = "pacexp.tracking.service"
    return Subprocess(module, output=subprocess.DEVNULL, outlives_parent=True, environment=QUIET)


@atexit.register
def release_spare_trackers() -> None:
    """End the tracking processes that are waiting for more work."""
    while _spare:
        _spare.pop().kill()
