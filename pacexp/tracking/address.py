"""Where runs are tracked. This file is light: it does not import MLflow."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote

OUTPUTS = "outputs"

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
            database = Path.cwd() / OUTPUTS / "mlflow.db"
        elif uri.startswith("sqlite:///") or ("://" not in uri and uri.endswith(".db")):
            path = unquote(uri.removeprefix("sqlite:///").partition("?")[0])
            database = Path(os.path.abspath(os.path.expanduser(path)))
        else:
            return cls(uri, None, False)
        return cls(sqlite_uri(database), database, not uri)

    @property
    def is_server(self) -> bool:
        return self.uri.startswith(("http://", "https://"))

    def __str__(self) -> str:
        return str(self.database) if self.database else without_password(self.uri)


def sqlite_uri(database: Path) -> str:
    """Quoted, because a raw ? or % would silently open another file."""
    return "sqlite:///" + quote(database.as_posix(), safe="/:")


def without_password(uri: str) -> str:
    return re.sub(r"(://[^/:@]*):[^/]*@", r"\1:***@", uri)


def runs_page(server: str, experiment_id: str) -> str:
    """An experiment's default page is MLflow's GenAI view, which shows none of our runs."""
    return f"{server.rstrip('/')}/#/experiments/{experiment_id}/runs?workflowType=machine_learning"


def mlflow_environment() -> dict[str, str]:
    return {**IMPATIENT, **os.environ, **QUIET}
