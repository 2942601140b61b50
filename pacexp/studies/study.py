"""The life of a study: its folder is claimed, a resume is checked, it is tracked, and it ends."""

import contextlib
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.config.request import Request
from pacexp.config.unused import unused_warnings
from pacexp.display.reports.sentences.play_on import resume_command
from pacexp.runs import privacy
from pacexp.runs.folder import MANIFEST, RunFolder
from pacexp.runs.manifest import Manifest
from pacexp.runs.overwriting import check_nothing_in_the_way
from pacexp.runs.recent import remember
from pacexp.runs.results import Result
from pacexp.runs.stored_agents import StoredAgents
from pacexp.tracking.address import Address, default_database
from pacexp.tracking.tracker import MlflowTracker, Tracker, prepare_tracker


@dataclass(frozen=True)
class Finished:
    """What a study has to tell at its end."""

    result: Result
    summary: str
    failure: str | None
    """Which part of it has failed."""
    log: Callable[[], str | None]
    """Must be called. Waits for MLflow, and returns the command or address that shows it there."""


class Study:
    """Nothing is written before `running`, so bad input leaves nothing behind."""

    def __init__(self, request: Request, is_of_a_class: bool = False) -> None:
        self.folder = _claim_folder(request)
        self.stored_agents = StoredAgents(with_users=request.is_recalled)
        self.tracker = Tracker()
        self._tracking = request.config.tracking
        self._rerun_of = request.rerun_of
        self._warned: set[str] = set()
        self._first_warnings = unused_warnings(request, request.kind, self.folder.path)
        if self._tracking.enabled:
            if is_of_a_class or (self.folder.exists() and privacy.is_of_a_class(self.folder)):
                self._keep_local()
            if self._tracking.uri:
                Address.of(self._tracking.uri).check()
            prepare_tracker()  # MLflow is imported on another core while we import the agent

    def warn(self, warnings: Iterable[str]) -> None:
        """Each once, however many of its runs give cause."""
        for warning in warnings:
            if warning not in self._warned:
                self._warned.add(warning)
                messages.warn(warning)

    def make_way(self, job: RunFolder) -> None:
        """For a job or an entry, if a resume cannot read its folder."""
        if self.folder.exists() and (aside := job.set_aside_if_damaged()):
            damaged, kept = map(messages.relative_path, (job.path / MANIFEST, aside))
            self.warn([f"{damaged} is damaged, so that job is played anew; it is kept in {kept}"])

    @contextlib.contextmanager
    def running(self, manifest: Manifest) -> Iterator[None]:
        """The block plays, and finishes the folder. If it fails, that is logged here."""
        self.warn(self._first_warnings)
        origin = [os.getcwd(), str(self.folder.path)]
        is_new = not self.folder.exists()
        try:
            with self.folder.running(replace(manifest, origin=origin, rerun_of=self._rerun_of)):
                if is_new:
                    remember(self.folder)
                self._start_tracking()
                self.tracker.start(self.folder)
                yield
        except KeyboardInterrupt:
            self._interrupt()
            raise
        except Exception:
            if self.folder.exists():
                self.warn(self.folder.manifest.warnings or ())
            self._log()
            raise

    def relabel(self, manifest: Manifest) -> None:
        """A run with nothing left to play may still be given a name, a note or tags."""
        before, now = self.folder.manifest, manifest.config
        config = before.config | {key: now[key] for key in ("name", "note") if now[key]}
        if tags := now["tracking"]["tags"]:
            tags = (config["tracking"].get("tags") or {}) | tags
            config["tracking"] = config["tracking"] | {"tags": tags}
        if config != before.config:
            self.folder.relabel(now["name"] or before.name, config)
            self._start_tracking()

    def finished(self, result: Result, summary: str) -> Finished:
        self.warn(self._first_warnings)  # also if there was nothing left to run
        self.warn(self.folder.manifest.warnings or ())
        return Finished(result, summary, self.folder.manifest.error, self._log)

    def _keep_local(self) -> None:
        """Another store may be shared with colleagues or students."""
        address, local = Address.of(self._tracking.uri), default_database()
        if not (address.is_local_default or self._tracking.share_class):
            self._tracking = replace(self._tracking, uri=str(local))
            self._first_warnings.append(
                f"marks and students' code are logged to {messages.relative_path(local)}, not to "
                f"{address}; to send them there, add tracking.share_class=true"
            )

    def _start_tracking(self) -> None:
        if self._tracking.enabled:
            self.tracker = MlflowTracker(self._tracking.uri, self._tracking.experiment)

    def _log(self) -> str | None:
        try:
            ui_hint, warnings = self.tracker.conclude(self.folder)
        except KeyboardInterrupt:
            self._interrupt()
            raise
        self.warn(warnings)
        return ui_hint

    def _interrupt(self) -> None:
        if self.folder.exists() and not self.folder.is_finished():
            go_on = resume_command(self.folder)
            messages.inform(f"Stopped. Finished games are kept; to go on: {go_on}")
        self.tracker.interrupt(self.folder)


def _claim_folder(request: Request) -> RunFolder:
    kind, resumes = request.kind, request.config.root.resume
    folder = RunFolder(request.config.folder("sweep" if kind in ("sweep", "tuning") else "run"))
    if resumes and os.path.isdir(folder.path) and not folder.exists():
        raise PacexpError(
            f"{folder.path} is no run folder, or its run stopped before anything was played; "
            "give one that holds run.json, or start again without resume="
        )
    if resumes and (found := folder.manifest.kind) != kind:
        raise PacexpError(
            f"{folder.path} holds a {found}, not a {kind}; go on with {resume_command(folder)}"
        )
    if not resumes and folder.exists():
        raise PacexpError(
            f"{folder.path} already holds a run; choose another folder, "
            f"or go on with {resume_command(folder)}"
        )
    if not resumes:
        preset = [f"{request.config.root.tune.preset}.yaml"] if kind == "tuning" else []
        check_nothing_in_the_way(folder.path, kind, preset)
    return folder
