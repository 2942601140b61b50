"""Every use of MLflow's private names, tables and formats. Each section says what it gains.

A private module is imported only by the function that needs it, so a change in MLflow breaks no
more than that function. After an upgrade, tests/tracking and tests/processes/test_ui.py tell
whether everything still works.
"""

import contextlib
import functools
import json
import sqlite3
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib import resources
from pathlib import Path
from typing import Any

from mlflow import MlflowClient
from mlflow.entities import Metric, RunInfo
from mlflow.exceptions import MlflowException

from pacexp.tracking.address import sqlite_uri

# The UI's addresses and saved views. Without them, its list of runs shows no scores.

EXPERIMENT_TAGS = {"mlflow.experimentKind": "custom_model_development"}
_IN_RUNS_VIEW = "workflowType=machine_learning"  # the default is GenAI, which shows none of ours
_VIEW_TAG = "mlflow.sharedViewState."
_CHARTS = ("score_mean", "nodes_expanded", "memory_bytes")


def list_link(experiment_id: str, view: str | None) -> str:
    """Link to an experiment's list of runs, from the # on. `view` is the key of a saved view."""
    link = f"#/experiments/{experiment_id}/runs?{_IN_RUNS_VIEW}"
    return f"{link}&viewStateShareKey={view}" if view else link


def run_link(experiment_id: str, run_id: str, file: str | None = None) -> str:
    """Link to a run's page, or to one of its files, from the # on."""
    part = f"/artifacts/{file}" if file else ""
    return f"#/experiments/{experiment_id}/runs/{run_id}{part}?{_IN_RUNS_VIEW}"


def save_view(client: MlflowClient, experiment_id: str, is_narrow: bool) -> str | None:
    """Save our columns as a view, unless a user has edited it. Return its key; None if refused."""
    key = "pacexp-narrow" if is_narrow else "pacexp"
    view = json.dumps({"name": key, "createdAt": 0, "state": json.dumps(view_state(is_narrow))})
    with contextlib.suppress(MlflowException):
        saved = client.get_experiment(experiment_id).tags.get(_VIEW_TAG + key, "")
        if saved != view and '"updatedAt"' not in saved:
            client.set_experiment_tag(experiment_id, _VIEW_TAG + key, view)
        return key
    return None


def view_state(is_narrow: bool) -> dict[str, Any]:
    """Describe the list's columns and charts in the UI's own format.

    In a window of 1,440 pixels, the columns up to the memory are visible. The list then
    has 1,190 pixels, or 818 if it `is_narrow` because MLflow's assistant is open beside it.
    """
    widths = {
        "attributes.`Run Name`": 205 if is_narrow else 305,
        "runDateAndNestInfo": 40 if is_narrow else 145,  # "Created"; 40 leaves its status icon
        "params.`agent`": 72 if is_narrow else 80,
        "params.`budget`": 70,
        "metrics.`score_mean`": 100,
        "metrics.`nodes_expanded`": 120 if is_narrow else 130,
        "metrics.`memory_bytes`": 120,
        "metrics.`games`": 75,
        "metrics.`games_cut_off`": 120,
        "params.`engine`": 100,
        "params.`maze`": 120,
        "tags.`note`": 300,
        "duration": 80,
    }
    section = {"uuid": "pacexp", "name": "Score, memory and nodes", "display": True}
    return {
        "selectedColumns": [c for c in widths if c.startswith(("params.", "metrics.", "tags."))],
        "columnOrder": list(widths),
        "columnWidths": widths,
        "runsHiddenMode": "SHOW_ALL",
        "compareRunSections": [section | {"isReordered": True}],
        "compareRunCharts": [
            {"uuid": metric, "type": "BAR", "metricKey": metric, "metricSectionId": "pacexp"}
            for metric in _CHARTS
        ],
        "isAccordionReordered": True,  # or MLflow sorts its own sections before ours
    }


def server_with_script(script: Callable[[], str]) -> Any:
    """Return MLflow's web application, with `script()` added to the head of its first page."""
    from flask import Response, request
    from mlflow.server import app as pages_app
    from mlflow.server.fastapi_app import app

    @pages_app.before_request
    def first_page() -> Response | None:
        page = Path(pages_app.static_folder or "", "index.html")
        if request.path != "/" or not page.is_file():
            return None
        return Response(page.read_text("utf-8").replace("<head>", f"<head>{script()}", 1))

    return app


# Making, checking and moving a store. MLflow has no public calls for these.

ARTIFACTS_TAG = "pacexp.artifacts"  # on our experiments: where we put their files
LOCK_WAIT_SECONDS = 5
_BUSY_WRITER_SECONDS = 20  # as long as MLflow waits for another writer


def create_tables(database: Path, artifacts: str) -> None:
    """Make a store and close it. A client would keep it open, and put files in ./mlruns."""
    from mlflow.store.tracking.sqlalchemy_store import SqlAlchemyStore

    SqlAlchemyStore(sqlite_uri(database), artifacts).engine.dispose()


@functools.cache
def schema_revisions() -> list[str]:
    """List the revisions of the schema that this MLflow knows, the latest first."""
    from alembic.script import ScriptDirectory

    migrations = ScriptDirectory(str(resources.files("mlflow.store") / "db_migrations"))
    return [script.revision for script in migrations.walk_revisions()]


def has_our_experiment(database: Path) -> bool:
    with _transaction(database, LOCK_WAIT_SECONDS) as store:
        ours = store.execute("SELECT 1 FROM experiment_tags WHERE key = ?", (ARTIFACTS_TAG,))
        return ours.fetchone() is not None


def follow_move(database: Path, artifacts: str) -> None:
    """If the store's folder has been moved, point our runs at their files in `artifacts`.

    This also finds a locked store within seconds, where MLflow would retry for minutes.
    """
    with _transaction(database, LOCK_WAIT_SECONDS) as store:
        moved = store.execute(
            "SELECT experiment_id, value FROM experiment_tags WHERE key = ? AND value != ?",
            (ARTIFACTS_TAG, artifacts),
        ).fetchall()
        for experiment, before in moved:
            values = {"id": experiment, "before": before, "here": artifacts, "tag": ARTIFACTS_TAG}
            for statement in (
                "UPDATE runs SET artifact_uri = :here || substr(artifact_uri, length(:before) + 1)"
                " WHERE experiment_id = :id AND instr(artifact_uri, :before) = 1",
                "UPDATE experiments SET artifact_location = :here WHERE experiment_id = :id",
                "UPDATE experiment_tags SET value = :here WHERE experiment_id = :id AND key = :tag",
            ):
                store.execute(statement, values)


@contextlib.contextmanager
def _transaction(database: Path, wait_seconds: float) -> Iterator[sqlite3.Connection]:
    with contextlib.closing(sqlite3.connect(database, timeout=wait_seconds)) as store, store:
        store.execute("BEGIN IMMEDIATE")
        yield store


# Adding a whole run to a store's file in one transaction. Logging a small job then takes 11 ms of
# processor time. Through MLflow's client it takes 47 ms, which is longer than its game.

INSERTABLE_REVISIONS = ("a8f7c2d654e9",)
"""The schemas for which the tests have shown that `insert_run` writes what the client writes."""


def can_insert() -> bool:
    return schema_revisions()[0] in INSERTABLE_REVISIONS


def has_run(database: Path, experiment_id: str, tag: str, value: str) -> bool:
    """Whether the experiment has a run, deleted or not, whose `tag` has this value."""
    with _transaction(database, _BUSY_WRITER_SECONDS) as store:
        found = store.execute(
            "SELECT 1 FROM tags JOIN runs USING (run_uuid)"
            " WHERE experiment_id = ? AND key = ? AND value = ?",
            (experiment_id, tag, value),
        )
        return found.fetchone() is not None


def insert_run(
    database: Path,
    run: RunInfo,
    parameters: Mapping[str, str],
    tags: Mapping[str, str],
    metrics: Sequence[Metric],
) -> None:
    """No metric may be NaN. Of the metrics of one name, the latest must come last."""
    tags = {**tags, "mlflow.runName": run.run_name}
    latest = {metric.key: metric for metric in metrics}.values()
    with _transaction(database, _BUSY_WRITER_SECONDS) as store:
        store.execute(
            "INSERT INTO runs (run_uuid, name, status, start_time, end_time, artifact_uri,"
            " experiment_id, lifecycle_stage, user_id, source_type, source_name, source_version,"
            " entry_point_name) VALUES (:run_id, :run_name, :status, :start_time, :end_time,"
            " :artifact_uri, :experiment_id, :lifecycle_stage, :user_id, 'UNKNOWN', '', '', '')",
            dict(run),
        )
        for table, texts in (("params", parameters), ("tags", tags)):
            store.executemany(
                f"INSERT INTO {table} (run_uuid, key, value) VALUES (?, ?, ?)",
                ((run.run_id, key, text) for key, text in texts.items()),
            )
        for table, points in (("metrics", metrics), ("latest_metrics", latest)):
            store.executemany(
                f"INSERT INTO {table} (run_uuid, key, timestamp, step, value, is_nan)"
                " VALUES (?, ?, ?, ?, ?, 0)",
                ((run.run_id, m.key, m.timestamp, m.step, _finite(m.value)) for m in points),
            )


def _finite(value: float) -> float:
    """MLflow stores infinity as the largest number."""
    return max(-sys.float_info.max, min(value, sys.float_info.max))
