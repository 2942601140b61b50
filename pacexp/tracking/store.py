"""Opens an MLflow store, making and mending the local one as needed."""

import contextlib
import functools
import shutil
import sqlite3
import tempfile
from importlib import resources
from pathlib import Path

import sqlalchemy
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock
from mlflow import MlflowClient
from mlflow.db import upgrade
from mlflow.exceptions import MlflowException
from mlflow.store.tracking.sqlalchemy_store import SqlAlchemyStore

from pacexp.base.errors import PacexpError, shell_words
from pacexp.tracking.address import Address, default_database, sqlite_uri, without_password

_DATABASE_SERVERS = ("postgresql", "mysql", "mssql")
_LOCK_WAIT_SECONDS = 5
_ARTIFACTS_TAG = "pacexp.artifacts"  # where we put an experiment's files, to notice a move


class Store:
    def __init__(self, address: Address) -> None:
        self.address = address
        address.check()
        uri = address.uri
        if address.database:
            _create(address.database)
            _follow_move(address.database)
            _check_schema(address)
            uri += f"?timeout={_LOCK_WAIT_SECONDS}"
        elif uri.startswith(_DATABASE_SERVERS):
            _check_schema(address)
        self.client = MlflowClient(uri)

    def experiment_id(self, name: str, restore: bool = False) -> str:
        experiment = self.client.get_experiment_by_name(name)
        if experiment is None:
            try:
                return self._create_experiment(name)
            except MlflowException:  # another run may have been quicker
                if (experiment := self.client.get_experiment_by_name(name)) is None:
                    raise
        if experiment.lifecycle_stage == "deleted":
            if not restore:
                raise PacexpError(f"experiment {name!r} has been deleted")
            self.client.restore_experiment(experiment.experiment_id)
        return experiment.experiment_id

    def warning_about(self, experiment_id: str) -> str | None:
        location = self.client.get_experiment(experiment_id).artifact_location or ""
        if self.address.database or not location.startswith(("file:", "/")):
            return None
        return (
            f"this experiment keeps its files at {location} on each user's own disk, where others "
            "cannot see them; to share them, log to an `mlflow server` on a fresh store"
        )

    def latest_experiment(self) -> str:
        """The name of the experiment that has the newest run."""
        names = {found.experiment_id: found.name for found in self.client.search_experiments()}
        newest = self.client.search_runs(list(names), max_results=1)
        return names[newest[0].info.experiment_id] if newest else next(iter(names.values()))

    def _create_experiment(self, name: str) -> str:
        tags = {"mlflow.experimentKind": "custom_model_development"}
        if self.address.is_server:
            return self.client.create_experiment(name, tags=tags)
        # Without a location, files would land in ./mlruns.
        location = _artifacts_beside(self.address.database or default_database())
        return self.client.create_experiment(name, location, tags | {_ARTIFACTS_TAG: location})


def _artifacts_beside(database: Path) -> str:
    return (database.parent / "artifacts").as_uri()


def _schema_revision(uri: str) -> str | None:
    """It also finds a database that is down, which MLflow would try for two minutes."""
    key = "timeout" if uri.startswith(("sqlite", "mssql")) or "pg8000" in uri else "connect_timeout"
    engine = sqlalchemy.create_engine(
        uri, poolclass=sqlalchemy.NullPool, connect_args={key: _LOCK_WAIT_SECONDS}
    )
    try:
        connection = engine.connect()
    except sqlalchemy.exc.DBAPIError as error:
        cause = str(error.orig).strip().partition("\n")[0]
        raise PacexpError(f"the database does not answer, or refuses us: {cause}") from None
    with connection:
        return MigrationContext.configure(connection).get_current_revision()


def _check_schema(address: Address) -> None:
    """Before MLflow opens it, which would migrate any store that lacks a table, with no backup."""
    revision = _schema_revision(address.uri)
    latest, *older = _known_revisions()
    if revision in (None, latest):
        return
    if revision not in older:
        raise PacexpError("a newer MLflow has made it; upgrade mlflow with pip")
    if not (address.database and (address.is_default or _has_our_experiment(address.database))):
        command = shell_words("mlflow", "db", "upgrade", without_password(address.uri))
        raise PacexpError(f"its schema is an older MLflow's; see `{command}`")
    _upgrade(address.database, revision)


@functools.cache
def _known_revisions() -> list[str]:
    """Of the schema, the latest first."""
    migrations = ScriptDirectory(str(resources.files("mlflow.store") / "db_migrations"))
    return [script.revision for script in migrations.walk_revisions()]


def _has_our_experiment(database: Path) -> bool:
    with contextlib.closing(sqlite3.connect(database)) as store:
        ours = store.execute("SELECT 1 FROM experiment_tags WHERE key = ?", (_ARTIFACTS_TAG,))
        return ours.fetchone() is not None


def _create(database: Path) -> None:
    """MLflow takes no lock while it makes its tables, so make them aside and move them in."""
    if database.exists() and database.stat().st_size:
        return
    database.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(database.with_name(f".{database.name}.lock")):
        if database.exists() and database.stat().st_size:
            return
        with tempfile.TemporaryDirectory(prefix=".new-", dir=database.parent) as aside:
            draft = Path(aside, "mlflow.db")
            SqlAlchemyStore(sqlite_uri(draft), _artifacts_beside(database)).engine.dispose()
            draft.replace(database)


def _upgrade(database: Path, revision: str) -> None:
    """Migrate our own store to this MLflow's schema, and keep a copy of it as it was."""
    with FileLock(database.with_name(f".{database.name}.lock")):
        if not (backup := database.with_name(f"{database.name}.{revision}.backup")).exists():
            shutil.copy(database, backup)
        upgrade.main([sqlite_uri(database)], standalone_mode=False)


def _follow_move(database: Path) -> None:
    """Point our runs at their files again after the store's folder was moved.

    MLflow has no call for this. It also finds a locked store within seconds, where MLflow would
    retry for minutes.
    """
    here = _artifacts_beside(database)
    connection = sqlite3.connect(database, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)
    with contextlib.closing(connection):
        connection.execute("BEGIN IMMEDIATE")
        moved = connection.execute(
            "SELECT experiment_id, value FROM experiment_tags WHERE key = ? AND value != ?",
            (_ARTIFACTS_TAG, here),
        ).fetchall()
        for experiment, before in moved:
            values = {"id": experiment, "before": before, "here": here, "tag": _ARTIFACTS_TAG}
            for statement in (
                "UPDATE runs SET artifact_uri = :here || substr(artifact_uri, length(:before) + 1)"
                " WHERE experiment_id = :id AND instr(artifact_uri, :before) = 1",
                "UPDATE experiments SET artifact_location = :here WHERE experiment_id = :id",
                "UPDATE experiment_tags SET value = :here WHERE experiment_id = :id AND key = :tag",
            ):
                connection.execute(statement, values)
        connection.execute("COMMIT")
