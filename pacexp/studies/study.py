"""The life of a study: its folder is claimed, a resume is checked, it is tracked, and it ends."""

import contextlib
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pacexp.agents.factory import AgentFactory, AgentSpec
from pacexp.base.errors import PacexpError
from pacexp.base.process import collector_paused
from pacexp.config.request import Request
from pacexp.display.terminal import messages
from pacexp.experiment.folder import RunFolder
from pacexp.experiment.manifest import Manifest
from pacexp.experiment.results import Result
from pacexp.experiment.stored_agents import StoredAgents
from pacexp.tracking.tracker import MlflowTracker, Tracker, prepare_tracker


@dataclass(frozen=True)
class Finished:
    """What a study has to tell at its end."""

    result: Result
    summary: str
    ui_hint: str | None
    """The command or address that shows it in MLflow."""
    failure: str | None
    """Which part of it has failed."""


class Study:
    """Nothing is written before `running`, so bad input leaves nothing behind."""

    def __init__(self, request: Request) -> None:
        self.folder = _claim_folder(request)
        self.stored_agents = StoredAgents()
        self.tracker = Tracker()
        self._tracking = request.config.root.tracking
        self._ui_hint: str | None = None
        self._warned: set[str] = set()
        if self._tracking.enabled:
            prepare_tracker()  # MLflow is imported on another core while we import the agent

    def warn(self, warnings: Iterable[str]) -> None:
        """Each once, however many of its runs give cause."""
        for warning in warnings:
            if warning not in self._warned:
                self._warned.add(warning)
                messages.warn(warning)

    @contextlib.contextmanager
    def running(self, manifest: Manifest) -> Iterator[None]:
        """The block plays, and finishes the folder."""
        try:
            with self.folder.running(manifest):
                if self._tracking.enabled:
                    self.tracker = MlflowTracker(self._tracking.uri, self._tracking.experiment)
                self.tracker.start(self.folder)
                yield
        except KeyboardInterrupt:
            self._interrupt()
            raise
        except Exception:
            self._log()
            raise
        self._log()

    def finished(self, result: Result, summary: str) -> Finished:
        return Finished(result, summary, self._ui_hint, self.folder.manifest.error)

    def _log(self) -> None:
        try:
            self._ui_hint, warning = self.tracker.conclude(self.folder)
        except KeyboardInterrupt:
            self._interrupt()
            raise
        if warning:
            messages.warn(warning)

    def _interrupt(self) -> None:
        if self.folder.exists() and not self.folder.is_finished():
            messages.inform(
                "Stopped. Finished games are kept; to go on, repeat the command with "
                f"resume={messages.relative_path(self.folder.path)}"
            )
        self.tracker.interrupt(self.folder)


def import_agent(spec: AgentSpec) -> AgentFactory:
    """And numba with it, unless this process has that already."""
    if "numba" not in sys.modules:
        with collector_paused():
            import pacexp.engines.game  # noqa: F401
    messages.announce_compiling()
    return AgentFactory(spec)


def _claim_folder(request: Request) -> RunFolder:
    kind, resumes = request.kind, request.config.root.resume
    folder = RunFolder(request.config.folder("sweep" if kind in ("sweep", "tuning") else "run"))
    if resumes and (found := folder.manifest.kind) != kind:
        raise PacexpError(f"{folder.path} holds a {found}, not a {kind}; repeat its first command")
    if not resumes and folder.exists():
        raise PacexpError(
            f"{folder.path} already holds a run; choose another folder, or add resume={folder.path}"
        )
    return folder
