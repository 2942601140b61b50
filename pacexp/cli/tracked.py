"""Wraps a run, sweep or tournament: its folder's status, and its entry in MLflow."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from omegaconf import DictConfig

from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.cli import output
from pacexp.cli.composer import config_errors
from pacexp.cli.schema import Root, Tracking
from pacexp.experiment.folder import RunFolder
from pacexp.tracking.address import OUTPUTS, Address, runs_page, without_password
from pacexp.tracking.tracker import Tracker, prepare_tracker

_INTERRUPT_SECONDS = 1.2


def claim_folder(config: DictConfig, key: str, root: Root, kind: str) -> RunFolder:
    """The folder that `hydra.KEY.dir` or `resume` names. It is not made yet."""
    with config_errors():
        folder = RunFolder(Path(os.path.expanduser(root.resume or str(config.hydra[key].dir))))
    if root.resume and (found := folder.manifest()["kind"]) != kind:
        raise PacexpError(f"{folder.path} holds a {found}, not a {kind}; repeat its first command")
    if not root.resume and folder.exists():
        raise PacexpError(
            f"{folder.path} already holds a run; choose another folder, or add resume={folder.path}"
        )
    config.hydra[key].dir = str(folder.path).replace("${", r"\${")
    return folder


class Tracked:
    def __init__(self, settings: Tracking) -> None:
        self._settings = settings
        self._tracker: Tracker | None = None
        self.ui_hint: str | None = None
        """The command or address that shows the run, once it is logged."""

    def prepare(self) -> None:
        """Call before importing the agent: MLflow is then imported on another core meanwhile."""
        if self._settings.enabled and self._tracker is None:
            prepare_tracker()

    @contextlib.contextmanager
    def running(self, folder: RunFolder) -> Iterator[None]:
        """The block should call `start` once the folder has its manifest."""
        files.make_folder(folder.path)
        if self._settings.enabled:
            self._tracker = Tracker(Address.of(self._settings.uri), self._settings.experiment)
        try:
            try:
                with folder.running():
                    yield
            except Exception:
                self._finish(folder)
                raise
            self._finish(folder)
        except KeyboardInterrupt:
            kept = f"to go on, repeat the command with resume={output.near(folder.path)}"
            if folder.exists() and not folder.is_finished():
                output.inform(f"Stopped. Finished games are kept; {kept}")
            if self._tracker:
                self._tracker.interrupt(folder, _INTERRUPT_SECONDS)
            raise

    def start(self, folder: RunFolder) -> None:
        if self._tracker:
            self._tracker.start(folder)

    def log(self, folder: RunFolder) -> None:
        if self._tracker and folder.exists():
            self._tracker.log(folder)

    def retire(self, our_id: str) -> None:
        if self._tracker:
            self._tracker.retire(our_id)

    def _finish(self, folder: RunFolder) -> None:
        if (tracker := self._tracker) is None:
            return
        self.log(folder)
        tracker.wait()
        address, uri = tracker.address, self._settings.uri
        where = [f"tracking.uri={without_password(uri)}"] if uri else []
        if tracker.problems:
            inside = folder.path.is_relative_to(Path.cwd() / OUTPUTS)
            sync = output.command_line("sync", *([] if inside else [folder.path]), *where)
            output.warn(
                f"not logged to MLflow at {address}: {tracker.problems[0]}. "
                f"The run folder has everything; log it later with: {sync}"
            )
        elif address.is_server:
            self.ui_hint = runs_page(str(address), tracker.answers[0])
        else:
            self.ui_hint = output.command_line("ui", *where)
