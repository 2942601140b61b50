"""Logs run folders to a store. Logging a folder twice changes nothing."""

import hashlib
import math
import re
import tempfile
import time
import uuid
from collections.abc import Iterator, Mapping
from http import HTTPStatus
from pathlib import Path
from typing import Any

from mlflow.entities import Metric, Param, Run, RunInfo, RunTag, ViewType
from mlflow.exceptions import MlflowException

from pacexp.base import messages, system
from pacexp.base.errors import PacexpError
from pacexp.runs.folder import RunFolder
from pacexp.runs.own_files import own_pages
from pacexp.runs.results import as_measured
from pacexp.tracking import artifacts, facts, private_mlflow
from pacexp.tracking.address import Address
from pacexp.tracking.description import description
from pacexp.tracking.facts import FOLDER_TAG, ID_TAG, LONGEST_VALUE, NAME_TAG, PARENT_TAG
from pacexp.tracking.private_mlflow import run_link
from pacexp.tracking.store import open_experiment, open_store

_STAMP_TAG = "pacexp.logged"  # the state of the folder when it was last logged in full
_WRITTEN_TAG = "pacexp.written"  # digests of the description and the user's tags, as we wrote them
_DESCRIPTION_TAG = "mlflow.note.content"
_COUNTED_BY_THE_AGENT = ("expanded", "generated", "search_bytes")
_SERIES = ("score", "level", "ticks", *_COUNTED_BY_THE_AGENT, "move_ms_mean", "deaths")
_BUSY_SECONDS = 1
_PAUSES = (0.3, 1.2)  # seconds, between tries to reach a server
_QUICK_SECONDS = 3


def open_index(address: Address, name: str | None, restore: bool) -> "Index":
    """Make an `Index`. A server that refuses quickly is tried again, but a silent one is not."""
    for pause in _PAUSES if address.is_server else ():
        began = time.monotonic()
        try:
            return Index(address, name, restore)
        except MlflowException:
            if time.monotonic() - began > _QUICK_SECONDS:
                raise
        time.sleep(pause)
    return Index(address, name, restore)


class Index:
    """The runs of one MLflow experiment, kept in step with their folders.

    A folder is read when its turn comes, and is locked meanwhile: the tracker of a stopped command
    may still be at work when that of its resume begins.
    """

    def __init__(self, address: Address, name: str | None, restore: bool) -> None:
        """Open the experiment `name`. A deleted one is refused, unless `restore` is true."""
        self._client, self._artifacts = open_store(address), address.artifacts
        experiment = open_experiment(self._client, address, name)
        self._experiment_id, location = experiment.experiment_id, experiment.artifact_location or ""
        if experiment.lifecycle_stage == "deleted":
            if not restore:
                raise PacexpError(f"experiment {name!r} has been deleted")
            self._client.restore_experiment(self._experiment_id)
        self._database = None  # the store's file, if runs can be written straight into it
        if address.database and location == self._artifacts.as_uri():
            self._database = address.database if private_mlflow.can_insert() else None
        self._parents: dict[str, str] = {}  # our ids of studies -> MLflow's
        self._started: set[Path] = set()
        view = self.save_view(address.shows_assistant) if address.is_server else None
        self.list_link = private_mlflow.list_link(self._experiment_id, view)
        self.warning = None
        if not address.database and location.startswith(("file:", "/")):
            self.warning = (
                f"this experiment keeps its files at {location} on each user's own disk, where "
                "others cannot see them; to share them, log to an `mlflow server` on a fresh store"
            )

    def save_view(self, is_narrow: bool) -> str | None:
        return private_mlflow.save_view(self._client, self._experiment_id, is_narrow)

    def start(self, path: Path) -> None:
        """Show the run as running."""
        self._started.add(path)
        with system.folder_locked(path):
            folder = RunFolder(path)
            run = self._find(folder.manifest.id)
            if run is None:
                self._describe(self._create(folder), folder)
            elif run.info.lifecycle_stage == "active":
                self._client.update_run(run.info.run_id, "RUNNING")

    def log(self, path: Path) -> bool:
        """Bring the run up to date with its folder. Return whether there was anything to do."""
        self._started.discard(path)
        with system.folder_locked(path):
            folder = RunFolder(path)
            run = self._find(folder.manifest.id)
            if run is None and self._database:
                self._insert(self._database, folder)
                return True
            try:
                return self._update(run or self._create(folder), folder)
            except MlflowException as error:
                if error.get_http_status_code() != HTTPStatus.BAD_REQUEST:
                    raise
                raise PacexpError(f"{messages.relative_path(path)} was refused: {error}") from error

    def log_abandoned(self) -> None:
        """Log the studies that were started and never logged, with their jobs."""
        for path in list(self._started):
            for folder in [RunFolder(path), *RunFolder(path).jobs()]:
                self.log(folder.path)

    def mark_killed(self, path: Path) -> None:
        """Show the run as killed. This is much quicker than `log`."""
        with system.folder_locked(path):
            if run := self._find(RunFolder(path).manifest.id):
                self._client.set_terminated(run.info.run_id, "KILLED")

    def retire(self, our_id: str) -> None:
        """Move a run that has been played anew to MLflow's deleted runs."""
        if (run := self._find(our_id)) and run.info.lifecycle_stage == "active":
            self._client.delete_run(run.info.run_id)

    def delete(self, path: Path) -> None:
        """Delete the folder's runs in all experiments. A copy of a folder leaves its original's."""
        folder = RunFolder(path)
        experiments = [found.experiment_id for found in self._client.search_experiments()]
        for run in self._client.search_runs(experiments, _query(folder.manifest.id), ViewType.ALL):
            logged = RunFolder(Path(run.data.tags.get(FOLDER_TAG, path)))
            is_a_copy = logged.is_readable() and not logged.path.samefile(path)
            if not (is_a_copy and logged.manifest.id == folder.manifest.id):
                artifacts.remove_copies(folder, self._artifacts / run.info.run_id)
                if run.info.lifecycle_stage == "active":
                    self._client.delete_run(run.info.run_id)

    def _find(self, our_id: str) -> Run | None:
        query, database = _query(our_id), self._database
        if database and not private_mlflow.has_run(database, self._experiment_id, ID_TAG, our_id):
            return None  # the client's search would take four times as long
        found = self._client.search_runs([self._experiment_id], query, ViewType.ALL, max_results=1)
        return found[0] if found else None

    def _insert(self, database: Path, folder: RunFolder) -> None:
        """Write a new run straight into the store's file. It ends up as `_update` would make it."""
        run_id, name, status = uuid.uuid4().hex, facts.run_name(folder), folder.status()
        (started, ended), settings = _times(folder), facts.settings_of(folder)
        tags = self._tags(folder) | self._texts(run_id, {}, folder, settings)
        tags |= {NAME_TAG: name} | _closing_tags(folder, status, {})
        its_files = self._artifacts / run_id / "artifacts"
        run = RunInfo(
            run_id=run_id,
            run_name=name,
            experiment_id=self._experiment_id,
            user_id="unknown",
            status=status.upper(),
            lifecycle_stage="active",
            start_time=started,
            end_time=None if status == "running" else ended,
            artifact_uri=its_files.as_uri(),
        )
        metrics = list(_metrics(folder, started, ended))
        artifacts.copy_files(folder, its_files)
        private_mlflow.insert_run(database, run, facts.as_parameters(settings), tags, metrics)

    def _create(self, folder: RunFolder) -> Run:
        name, (started, _) = facts.run_name(folder), _times(folder)
        new = self._experiment_id, started, self._tags(folder) | {NAME_TAG: name}, name
        try:
            return self._client.create_run(*new)
        except MlflowException as error:
            if error.get_http_status_code() < HTTPStatus.INTERNAL_SERVER_ERROR:
                raise
        # MLflow does not repeat this one request, since the run may have been made after all.
        time.sleep(_BUSY_SECONDS)
        return self._find(folder.manifest.id) or self._client.create_run(*new)

    def _update(self, run: Run, folder: RunFolder) -> bool:
        if run.info.lifecycle_stage != "active":
            return False
        run_id, status, (started, ended) = run.info.run_id, folder.status(), _times(folder)
        self._describe(run, folder)
        tags = _closing_tags(folder, status, run.data.tags)
        if run.data.tags.get(_STAMP_TAG) == tags[_STAMP_TAG] and run.info.status == status.upper():
            return False
        self._client.log_batch(run_id, list(_metrics(folder, started, ended)))
        with tempfile.TemporaryDirectory() as copies:
            artifacts.copy_files(folder, Path(copies))
            self._client.log_artifacts(run_id, copies)
        self._client.log_batch(run_id, tags=[RunTag(key, text) for key, text in tags.items()])
        if status != "running":
            self._client.set_terminated(run_id, status.upper(), ended)
        return True

    def _describe(self, run: Run, folder: RunFolder) -> None:
        """Update the run's name, parameters and tags."""
        run_id, logged, missing = run.info.run_id, run.data.params, []
        settings = facts.settings_of(folder)
        tags = self._tags(folder) | self._texts(run_id, run.data.tags, folder, settings)
        for key, value in facts.as_parameters(settings).items():
            if key not in logged:
                missing.append(Param(key, value))
            elif logged[key] != value:  # MLflow lets no parameter change
                tags[f"now.{key}"[:250]] = value
        name, shown = facts.run_name(folder), run.info.run_name
        if run.data.tags.get(NAME_TAG) == shown and shown != name:  # a name edited in MLflow stays
            self._client.update_run(run_id, name=name)
            tags[NAME_TAG] = name
        changed = [RunTag(k, text) for k, text in tags.items() if run.data.tags.get(k) != text]
        self._client.log_batch(run_id, params=missing, tags=changed)

    def _texts(
        self, run_id: str, logged: Mapping[str, str], folder: RunFolder, settings: Mapping[str, Any]
    ) -> dict[str, str]:
        """Return the description and the user's tags, except for those edited in MLflow."""
        pages = own_pages(folder.path, folder.manifest).items() if folder.is_finished() else ()
        links = {title: run_link(self._experiment_id, run_id, file) for title, file in pages}
        if (parent_id := self._parent_run_id(folder)) and (study := folder.study()):
            links[f"its {study.manifest.kind}"] = run_link(self._experiment_id, parent_id)
        links["all runs"] = self.list_link
        text, users = description(folder, settings, links), facts.users_tags(folder)
        described, _, tagged = logged.get(_WRITTEN_TAG, "").partition(" ")
        tags = {} if tagged == _digest(users) else dict(users)
        if not (shown := logged.get(_DESCRIPTION_TAG)) or _digest(shown) == described:
            tags[_DESCRIPTION_TAG] = text
        return tags | {_WRITTEN_TAG: f"{_digest(text)} {_digest(users)}"}

    def _tags(self, folder: RunFolder) -> dict[str, str]:
        parent = self._parent_run_id(folder)
        return facts.our_tags(folder) | ({PARENT_TAG: parent} if parent else {})

    def _parent_run_id(self, folder: RunFolder) -> str | None:
        our_id = folder.manifest.parent
        if our_id and our_id not in self._parents and (run := self._find(our_id)):
            self._parents[our_id] = run.info.run_id
        return self._parents.get(our_id or "")


def _query(our_id: str) -> str:
    if not re.fullmatch(r"\w+", our_id):
        raise PacexpError(f"the run's id {our_id!r} is damaged")
    return f"tags.`{ID_TAG}` = '{our_id}'"


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:8]


def _times(folder: RunFolder) -> tuple[int, int]:
    """Return the run's start and end in milliseconds. A run without an end ends now."""
    return int(1000 * folder.manifest.started), int(1000 * (folder.manifest.ended or time.time()))


def _closing_tags(folder: RunFolder, status: str, logged: Mapping[str, str]) -> dict[str, str]:
    """Return the tags that are written last, and so show that everything else is logged."""
    manifest = folder.manifest
    tags = {_STAMP_TAG: f"{status} {manifest.ended}"}
    if manifest.error or "error" in logged:
        tags["error"] = (manifest.error or "")[:LONGEST_VALUE]
    return tags


def _metrics(folder: RunFolder, started: int, ended: int) -> Iterator[Metric]:
    if not folder.is_finished():
        return
    for name, value in as_measured(folder.metrics()).items():
        if not math.isnan(value):
            yield Metric(name, float(value), ended, 0)
    rows = folder.games.table()
    uncounted = [name for name in _COUNTED_BY_THE_AGENT if not any(row[name] for row in rows)]
    for step, row in enumerate(rows):
        for column in _SERIES:
            if row[column] is not None and column not in uncounted:
                # A fixed time lets the store see that it has this point already.
                yield Metric(f"game.{column}", float(row[column]), started, step)
