"""Where runs are tracked. This file is light: it does not import MLflow."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote

from pacexp.base.errors import PacexpError, without_secrets
from pacexp.runs.recent import OUTPUTS

# These are set before MLflow is imported, so that it prints nothing and contacts no other host.
QUIET = {
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "DO_NOT_TRACK": "true",
    "MLFLOW_MODEL_CATALOG_URI": "",
    "MLFLOW_DISABLE_AGENT_HINT": "true",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
}
MASK = "***"


@dataclass(frozen=True)
class Address:
    uri: str
    database: Path | None
    """The store's file, if the store is SQLite."""

    @classmethod
    def of(cls, uri: str | None) -> "Address":
        """Use `uri`, or else MLFLOW_TRACKING_URI, or else the store under ./outputs."""
        uri = uri or os.environ.get("MLFLOW_TRACKING_URI") or str(default_database())
        if uri.startswith("sqlite:///"):
            uri = unquote(uri.removeprefix("sqlite:///").partition("?")[0])
        elif "://" in uri or not uri.endswith(".db"):
            # An address that was copied from a browser ends with a page, as in /#/experiments/1.
            return cls(re.sub(r"/?#/[^@]*$", "", uri), None)
        database = Path(os.path.abspath(os.path.expanduser(uri)))
        return cls(sqlite_uri(database), database)

    @property
    def is_server(self) -> bool:
        return self.uri.startswith(("http://", "https://"))

    @property
    def link(self) -> str:
        """The server's address without a name and password, for which a browser asks itself."""
        return re.sub(r"://.*@", "://", self.uri)

    @property
    def shows_assistant(self) -> bool:
        """Whether the UI opens its assistant's panel, as it does for a server on this machine."""
        return self.is_server and bool(re.search(r"://(localhost|127\.0\.0\.1)\b", self.link))

    @property
    def is_local_default(self) -> bool:
        """Whether the store is ./outputs/mlflow.db, however it was named."""
        return self.database == default_database()

    @property
    def artifacts(self) -> Path:
        """The folder for the runs' files, unless a server keeps them."""
        return (self.database or default_database()).parent / "artifacts"

    def check(self) -> None:
        """Refuse an address that can never work."""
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
    """Make a store's address. The path is quoted, since a raw ? or % would open another file."""
    return "sqlite:///" + quote(database.as_posix(), safe="/:")


def without_password(uri: str) -> str:
    """Mask the password in one address. This finds more forms than `without_secrets` does."""
    uri = re.sub(r"^([^/:]*):(?![/\\]).*@", rf"\1:{MASK}@", uri)  # its http:// was left out
    uri = re.sub(r"^(https?://)[^/:]+@", rf"\1:{MASK}@", uri)  # a name alone is a token
    return without_secrets(re.sub(r"(://[^/:]*):.*@", rf"\1:{MASK}@", uri))
