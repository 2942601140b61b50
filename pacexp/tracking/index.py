"""Logs run folders to a store. Logging one twice changes nothing."""

import hashlib
import re
import time
from collections.abc import Callable, Iterator
from http import HTTPStatus
from itertools import islice
from pathlib import Path
from typing import TypeVar

from mlflow.entities import Metric, Param, Run, RunTag, ViewType
from mlflow.exceptions import MlflowException

from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.runs.folder import RunFolder
from pacexp.runs.keys import flattened, shared_settings
from pacexp.tracking import facts
from pacexp.tracking.address import Address
from pacexp.tracking.artifacts import upload
from pacexp.tracking.description import Links, description
from pacexp.tracking.facts import ID_TAG, KIND_TAG, LONGEST_VALUE, NAME_TAG, PARENT_TAG
from pacexp.tracking.store import Store
from pacexp.tracking.view import save_view

T = TypeVar("T")

_STAMP_TAG = "pacexp.logged"  # the state of the folder when it was last logged in full
_WRITTEN_TAG = "pacexp.written"  # digests of the description and the user's tags, as we gave them
_DESCRIPTION_TAG = "mlflow.note.content"
_SERIES = (
    *("score", "level", "ticks", "expanded", "generated", "search_bytes", "move_ms_mean", "deaths"),
)
_METRICS_AT_ONCE = 10_000
_BUSY_SECONDS = 1


def _in_turn(method: Callable[["Index", Path], T]) -> Callable[["Index", Path], T]:
    """A stopped command's tracker may still be at work when its resume's begins."""

    def locked(index: "Index", path: Path) -> T:
        with files.folder_locked(path):
            return method(index, path)

    return locked


class Index:
    """Its methods take a folder's path, and read the folder as it is by then."""

    def __init__(
        self, address: Address, experiment: str | None, restore: bool, progress: Callable[[], None]
    ) -> None:
        """With `experiment` None, the one that has the latest run. Long work calls `progress`."""
        store = Store(address)
        self.client = store.client
        self.experiment_id = store.experiment_id(experiment or store.latest_experiment(), restore)
        self.warning = store.warning_about(self.experiment_id)
        self.view = None
        """The key of the saved view that a link needs. `pacexp ui` has another way."""
        if address.is_server:
            self.view = save_view(self.client, self.experiment_id, address.shows_assistant)
        self._progress = progress
        self._parents: dict[str, str] = {}  # our ids of sweeps and tournaments -> MLflow's
        self._started: set[Path] = set()

    @_in_turn
    def start(self, path: Path) -> None:
        """Show the run as running."""
        self._started.add(path)
        folder = RunFolder(path)
        run = self._find(folder.manifest.id)
        if run is None:
            self._describe(self._create(folder), folder)
        elif run.info.lifecycle_stage == "active":
            self.client.update_run(run.info.run_id, "RUNNING")

    @_in_turn
    def log(self, path: Path) -> bool:
        """Bring the run up to date with its folder. Returns whether there was anything to do."""
        self._started.discard(path)
        folder = RunFolder(path)
        manifest, status = folder.manifest, folder.status()
        stamp = f"{status} {manifest.ended}"
        run = self._find(manifest.id) or self._create(folder)
        run_id = run.info.run_id
        if run.info.lifecycle_stage != "active":
            return False
        was_mended = self._describe(run, folder)
        if run.data.tags.get(_STAMP_TAG) == stamp and run.info.status == status.upper():
            return was_mended
        started, now = int(1000 * manifest.started), int(1000 * (manifest.ended or time.time()))
        metrics = _metrics(folder, started, now) if folder.is_finished() else iter(())
        while batch := list(islice(metrics, _METRICS_AT_ONCE)):
            self.client.log_batch(run_id, batch)
            self._progress()
        upload(self.client, run_id, folder, self._progress)
        tags = [RunTag(_STAMP_TAG, stamp)]
        if manifest.error or "error" in run.data.tags:
            tags.append(RunTag("error", (manifest.error or "")[:LONGEST_VALUE]))
        self.client.log_batch(run_id, tags=tags)
        if status != "running":
            self.client.set_terminated(run_id, status.upper(), now)
        return True

    def log_abandoned(self) -> None:
        """Log what was started and never logged, with its jobs."""
        for path in list(self._started):
            for folder in [RunFolder(path), *RunFolder(path).jobs()]:
                self.log(folder.path)

    @_in_turn
    def mark_killed(self, path: Path) -> None:
        """The quick part of `log`, for a run that must stop at once."""
        if run := self._find(RunFolder(path).manifest.id):
            self.client.set_terminated(run.info.run_id, "KILLED")

    def retire(self, our_id: str) -> None:
        """Move a run that has been played anew to MLflow's deleted runs."""
        if (run := self._find(our_id)) and run.info.lifecycle_stage == "active":
            self.client.delete_run(run.info.run_id)

    def prepare_list(self) -> None:
        """For `pacexp ui`: save the view, and give 0.1.0's studies what their jobs share."""
        save_view(self.client, self.experiment_id, is_narrow=False)
        query = f"tags.`{KIND_TAG}` != 'run' and params.agent IS NULL and status != 'RUNNING'"
        for study in self.client.search_runs([self.experiment_id], query):
            query = f"tags.`{PARENT_TAG}` = '{study.info.run_id}'"
            jobs = self.client.search_runs([self.experiment_id], query, max_results=50_000)
            shared = shared_settings([job.data.params for job in jobs])
            missing = [Param(k, v) for k, v in shared.items() if k not in study.data.params]
            self.client.log_batch(study.info.run_id, params=missing)

    def _find(self, our_id: str) -> Run | None:
        if not re.fullmatch(r"\w+", our_id):
            raise PacexpError(f"the run's id {our_id!r} is damaged")
        query = f"tags.`{ID_TAG}` = '{our_id}'"
        found = self.client.search_runs([self.experiment_id], query, ViewType.ALL, max_results=1)
        return found[0] if found else None

    def _create(self, folder: RunFolder) -> Run:
        manifest = folder.manifest
        started = int(1000 * manifest.started)
        name = facts.run_name(folder)
        new = self.experiment_id, started, self._tags(folder) | {NAME_TAG: name}, name
        try:
            return self.client.create_run(*new)
        except MlflowException as error:
            if error.get_http_status_code() < HTTPStatus.INTERNAL_SERVER_ERROR:
                raise
        # MLflow does not repeat this one request, since the run may have been made after all.
        time.sleep(_BUSY_SECONDS)
        return self._find(manifest.id) or self.client.create_run(*new)

    def _describe(self, run: Run, folder: RunFolder) -> bool:
        """Add what it lacks, as after a failure or a resume. True if its keys were missing."""
        settings, logged, missing = facts.settings_of(folder), run.data.params, []
        tags = self._tags(folder) | self._texts(run, folder, settings)
        for key, value in facts.as_parameters(settings).items():
            if key not in logged:
                missing.append(Param(key, value))
            elif logged[key] != value:  # MLflow lets none be changed
                tags[f"now.{key}"[:250]] = value
        # A name that the user or release 0.1.0 has given it stays.
        name, shown = facts.run_name(folder), run.info.run_name
        if run.data.tags.get(NAME_TAG) == shown and shown != name:
            self.client.update_run(run.info.run_id, name=name)
            tags[NAME_TAG] = name
        changed = [RunTag(k, text) for k, text in tags.items() if run.data.tags.get(k) != text]
        if missing or changed:
            self.client.log_batch(run.info.run_id, params=missing, tags=changed)
        return not facts.as_parameters(flattened(folder.manifest.config)).keys() <= logged.keys()

    def _texts(self, run: Run, folder: RunFolder, settings: dict[str, object]) -> dict[str, str]:
        """Its description and the user's tags, but for what has been edited in MLflow."""
        parent = self._parent_run_id(folder.manifest.parent)
        links = Links(self.experiment_id, self.view, run.info.run_id, parent)
        text, users = description(folder, settings, links), facts.users_tags(folder)
        described, _, tagged = run.data.tags.get(_WRITTEN_TAG, "").partition(" ")
        tags = {} if tagged == _digest(users) else dict(users)
        if not (shown := run.data.tags.get(_DESCRIPTION_TAG)) or _digest(shown) == described:
            tags[_DESCRIPTION_TAG] = text
        return tags | {_WRITTEN_TAG: f"{_digest(text)} {_digest(users)}"}

    def _tags(self, folder: RunFolder) -> dict[str, str]:
        parent = self._parent_run_id(folder.manifest.parent)
        return facts.our_tags(folder) | ({PARENT_TAG: parent} if parent else {})

    def _parent_run_id(self, our_id: str | None) -> str | None:
        if our_id and our_id not in self._parents and (run := self._find(our_id)):
            self._parents[our_id] = run.info.run_id
        return self._parents.get(our_id or "")


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:8]


def _metrics(folder: RunFolder, started: int, now: int) -> Iterator[Metric]:
    for name, value in folder.metrics().items():
        yield Metric(name, float(value), now, 0)
    for step, row in enumerate(folder.games.table()):
        for column in _SERIES:
            if row[column] is not None:
                # A fixed time lets the store see that it has this point already.
                yield Metric(f"game.{column}", float(row[column]), started, step)
