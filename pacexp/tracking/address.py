"""Where runs are tracked. This file is light: it does not import MLflow."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote

from pacexp.base.errors import PacexpError, without_secrets
from pacexp.runs.recent import OUTPUTS

# Set before MLflow is imported: no host but the user's is contacted, and a dead one fails fast.
QUIET = {
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "DO_NOT_TRACK": "true",
    "MLFLOW_MODEL_CATALOG_URI": "",
    "MLFLOW_DISABLE_AGENT_HINT": "true",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
}
IMPATIENT = {"MLFLOW_HTTP_REQUEST_MAX_RETRIES": "0", "MLFLOW_HTTP_REQUEST_TIMEOUT": "8"}
# Once it has answered, a server that is busy for a moment is waited for.
PATIENT = {
    "MLFLOW_HTTP_REQUEST_MAX_RETRIES": "4",
    "MLFLOW_HTTP_REQUEST_TIMEOUT": "30",
    "MLFLOW_HTTP_REQUEST_BACKOFF_FACTOR": "1",
}
MASK = "***"
IN_RUNS_VIEW = "workflowType=machine_learning"  # the default is GenAI, which shows none of our runs


@dataclass(frozen=True)
class Address:
    uri: str
    database: Path | None
    """The file, if the store is SQLite."""
    is_default: bool

    @classmethod
    def of(cls, uri: str | None) -> "Address":
        """`uri`, or else MLFLOW_TRACKING_URI, or else the store under ./outputs."""
        uri = uri or os.environ.get("MLFLOW_TRACKING_URI")
        if not uri:
            database = default_database()
        elif "://" not in uri and uri.endswith(".db"):
            database = Path(os.path.abspath(os.path.expanduser(uri)))
        elif uri.startswith("sqlite:///"):
            path = unquote(uri.removeprefix("sqlite:///").partition("?")[0])
            database = Path(os.path.abspath(os.path.expanduser(path)))
        else:
            return cls(uri, None, False)
        return cls(sqlite_uri(database), database, not uri)

    @property
    def is_server(self) -> bool:
        return self.uri.startswith(("http://", "https://"))

    @property
    def link(self) -> str:
        """A server's address for a browser, which asks for a name and password itself."""
        return re.sub(r"://.*@", "://", self.uri)

    @property
    def shows_assistant(self) -> bool:
        """MLflow opens that panel, a third of the window, for a server on the browser's machine."""
        return self.is_server and bool(re.search(r"://(localhost|127\.0\.0\.1)\b", self.link))

    @property
    def is_local_default(self) -> bool:
        """Whether it is ./outputs/mlflow.db, however it was named."""
        return self.database == default_database()

    def check(self) -> None:
        """Refuse what can never work."""
        if f":{MASK}@" in self.uri:
            raise PacexpError(f"the tracking address has {MASK} for its password; fill that in")
        is_folder = "://" not in self.uri or self.uri.startswith("file:")
        is_allowed = self.uri.startswith("databricks") or os.environ.get("MLFLOW_ALLOW_FILE_STORE")
        if is_folder and not is_allowed:
            raise PacexpError(
                f"MLflow cannot track to {self}; set tracking.uri to a server's http://HOST:PORT, "
                "or to a store's FILE.db"
            )

    def __str__(self) -> str:
        return str(self.database) if self.database else without_password(self.uri)


def default_database() -> Path:
    return Path.cwd() / OUTPUTS / "mlflow.db"


def sqlite_uri(database: Path) -> str:
    """Quoted, because a raw ? or % would silently open another file."""
    return "sqlite:///" + quote(database.as_posix(), safe="/:")


def without_password(uri: str) -> str:
    """More thorough than `without_secrets`, since all of `uri` is known to be one address."""
    uri = re.sub(r"^([^/:]*):(?![/\\]).*@", rf"\1:{MASK}@", uri)  # its http:// was left out
    uri = re.sub(r"^(https?://)[^/:]+@", rf"\1:{MASK}@", uri)  # a name alone is a token
    return without_secrets(re.sub(r"(://[^/:]*):.*@", rf"\1:{MASK}@", uri))


def runs_page(server: str, experiment_id: str, view: str | None = None) -> str:
    """`view` is the key of a saved one."""
    page = f"{server.rstrip('/')}/#/experiments/{experiment_id}/runs?{IN_RUNS_VIEW}"
    return f"{page}&viewStateShareKey={view}" if view else page


def mlflow_environment() -> dict[str, str]:
    return {**os.environ, **QUIET}
