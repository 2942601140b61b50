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
from pacexp.tracking.address import Address, default_database, without_password
from pacexp.tracking.private_mlflow import ARTIFACTS_TAG, EXPERIMENT_TAGS, LOCK_WAIT_SECONDS

_DATABASE_SERVERS = ("postgresql", "mysql", "mssql")


class Store:
    def __init__(self, address: Address) -> None:
        address.check()
        self.address, uri = address, address.uri
        self.artifacts = (address.database or default_database()).parent / "artifacts"
        """The folder for the runs' files, unless a server keeps them."""
        if address.database:
            self._create_if_missing(address.database)
            private_mlflow.follow_move(address.database, self.artifacts.as_uri())
            uri += f"?timeout={LOCK_WAIT_SECONDS}"
        if address.database or uri.startswith(_DATABASE_SERVERS):
            self._check_schema()
        self.client = MlflowClient(uri)

    def experiment(self, name: str, restore: bool) -> Experiment:
        """Find or make the experiment. A deleted one is refused, unless `restore` is true."""
        if (experiment := self.client.get_experiment_by_name(name)) is None:
            try:
                return self.client.get_experiment(self._create_experiment(name))
            except MlflowException:  # another run may have been quicker
                if (experiment := self.client.get_experiment_by_name(name)) is None:
                    raise
        if experiment.lifecycle_stage == "deleted":
            if not restore:
                raise PacexpError(f"experiment {name!r} has been deleted")
            self.client.restore_experiment(experiment.experiment_id)
        return experiment

    def latest_experiment(self) -> str:
        """Return the name of the experiment that has the newest run."""
        names = {found.experiment_id: found.name for found in self.client.search_experiments()}
        newest = self.client.search_runs(list(names), max_results=1)
        return names[newest[0].info.experiment_id] if newest else next(iter(names.values()))

    def warning_about(self, experiment: Experiment) -> str | None:
        location = experiment.artifact_location or ""
        if self.address.database or not location.startswith(("file:", "/")):
            return None
        return (
            f"this experiment keeps its files at {location} on each user's own disk, where others "
            "cannot see them; to share them, log to an `mlflow server` on a fresh store"
        )

    def allows_inserts(self, experiment: Experiment) -> bool:
        """Whether `private_mlflow.insert_run` can add runs to the experiment."""
        return (
            self.address.database is not None
            and experiment.artifact_location == self.artifacts.as_uri()
            and private_mlflow.schema_revisions()[0] in private_mlflow.INSERTABLE_REVISIONS
        )

    def _create_experiment(self, name: str) -> str:
        if self.address.is_server:
            return self.client.create_experiment(name, tags=EXPERIMENT_TAGS)
        location = self.artifacts.as_uri()  # without one, files would land in ./mlruns
        tags = EXPERIMENT_TAGS | {ARTIFACTS_TAG: location}
        return self.client.create_experiment(name, location, tags)

    def _create_if_missing(self, database: Path) -> None:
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
                private_mlflow.create_tables(aside, self.artifacts.as_uri())
                patiently(aside.replace, database)
            finally:
                aside.unlink(missing_ok=True)

    def _check_schema(self) -> None:
        """Check the schema before MLflow sees it, since MLflow may migrate it with no backup."""
        address, database = self.address, self.address.database
        revision = _schema_revision(address.uri)
        latest, *older = private_mlflow.schema_revisions()
        if revision is None or revision == latest:
            return
        if revision not in older:
            raise PacexpError("a newer MLflow has made it; upgrade mlflow with pip")
        is_ours = database and (address.is_default or private_mlflow.has_our_experiment(database))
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
