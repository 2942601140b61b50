"""Opens an MLflow store. A store that is a file is made, upgraded and repaired as needed."""

import shutil
import subprocess
import sys
import uuid
from pathlib import Path

import sqlalchemy
from alembic.migration import MigrationContext
from filelock import FileLock
from mlflow import MlflowClient
from mlflow.entities import Experiment
from mlflow.exceptions import MlflowException

from pacexp.base.errors import PacexpError
from pacexp.base.files import patiently
from pacexp.base.shell import shell_words
from pacexp.tracking import private_mlflow
from pacexp.tracking.address import Address, without_password
from pacexp.tracking.private_mlflow import ARTIFACTS_TAG, EXPERIMENT_TAGS, LOCK_WAIT_SECONDS

_DATABASE_SERVERS = ("postgresql", "mysql", "mssql")


def open_store(address: Address) -> MlflowClient:
    address.check()
    uri = address.uri
    if address.database:
        _create_if_missing(address.database, address.artifacts)
        private_mlflow.follow_move(address.database, address.artifacts.as_uri())
        uri += f"?timeout={LOCK_WAIT_SECONDS}"
    if address.database or uri.startswith(_DATABASE_SERVERS):
        _check_schema(address)
    return MlflowClient(uri)


def open_experiment(client: MlflowClient, address: Address, name: str | None) -> Experiment:
    """Find or make the experiment `name`. Without a name, find the one with the newest run."""
    if not name:
        by_id = {found.experiment_id: found for found in client.search_experiments()}
        newest = client.search_runs(list(by_id), max_results=1)
        return by_id[newest[0].info.experiment_id] if newest else next(iter(by_id.values()))
    if experiment := client.get_experiment_by_name(name):
        return experiment
    # Without a location, the files of a store that has no server would land in ./mlruns.
    location = None if address.is_server else address.artifacts.as_uri()
    tags = EXPERIMENT_TAGS | ({ARTIFACTS_TAG: location} if location else {})
    try:
        return client.get_experiment(client.create_experiment(name, location, tags))
    except MlflowException:  # another run may have been quicker
        if experiment := client.get_experiment_by_name(name):
            return experiment
        raise


def _create_if_missing(database: Path, artifacts: Path) -> None:
    """MLflow takes no lock while it makes its tables, so make them aside and move them in."""
    if database.exists() and database.stat().st_size:
        return
    database.parent.mkdir(parents=True, exist_ok=True)
    with _lock(database):
        if database.exists() and database.stat().st_size:
            return
        # On Windows, a file from a temporary folder would stay closed to colleagues.
        aside = database.with_name(f".new-{uuid.uuid4().hex}.db")
        try:
            private_mlflow.create_tables(aside, artifacts.as_uri())
            patiently(aside.replace, database)
        finally:
            aside.unlink(missing_ok=True)


def _check_schema(address: Address) -> None:
    """Check the schema before MLflow sees it, since MLflow may migrate it with no backup."""
    database, revision = address.database, _schema_revision(address.uri)
    latest, *older = private_mlflow.schema_revisions()
    if revision is None or revision == latest:
        return
    if revision not in older:
        raise PacexpError("a newer MLflow has made it; upgrade mlflow with pip")
    is_ours = address.is_local_default or (database and private_mlflow.has_our_experiment(database))
    if not (database and is_ours and _upgrade(database, address.uri, revision)):
        command = shell_words("mlflow", "db", "upgrade", without_password(address.uri))
        raise PacexpError(f"its schema is an older MLflow's; see `{command}`")


def _schema_revision(uri: str) -> str | None:
    """Read the revision. This also finds a dead database, which MLflow would try for minutes."""
    key = "timeout" if uri.startswith(("sqlite", "mssql")) or "pg8000" in uri else "connect_timeout"
    engine = sqlalchemy.create_engine(
        uri, poolclass=sqlalchemy.NullPool, connect_args={key: LOCK_WAIT_SECONDS}
    )
    try:
        connection = engine.connect()
    except sqlalchemy.exc.DBAPIError as error:
        cause = str(error.orig).strip().partition("\n")[0]
        raise PacexpError(f"the database does not answer, or refuses us: {cause}") from None
    with connection:
        return MigrationContext.configure(connection).get_current_revision()


def _upgrade(database: Path, uri: str, revision: str) -> bool:
    """Back the store up and run `mlflow db upgrade` on it. Return whether that worked."""
    with _lock(database):
        if not (backup := database.with_name(f"{database.name}.{revision}.backup")).exists():
            shutil.copy(database, backup)
        command = [sys.executable, "-P", "-m", "mlflow", "db", "upgrade", uri]
        return subprocess.run(command).returncode == 0


def _lock(database: Path) -> FileLock:
    return FileLock(database.with_name(f".{database.name}.lock"))
