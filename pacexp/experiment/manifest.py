"""What a run folder says about itself, in run.json."""

import dataclasses
import functools
import platform
import time
import uuid
from dataclasses import dataclass, field
from importlib import metadata
from pathlib import Path
from typing import Any, Literal

from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.base.version import VERSION

FORMAT = 1  # of the whole run folder

Kind = Literal["run", "sweep", "tuning", "tournament"]
Status = Literal["running", "finished", "failed", "killed"]

_REQUIRED = {"id", "kind", "name", "status", "started", "config"}


@functools.cache
def _versions() -> dict[str, str]:
    libraries = {name: metadata.version(name) for name in ("numpy", "numba", "hydra-core")}
    return {"pacexp": VERSION, "python": platform.python_version(), **libraries}


@dataclass(frozen=True, kw_only=True)
class Manifest:
    """The fields are the file's keys. One that does not apply is None, and left out."""

    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    kind: Kind
    name: str
    status: Status = "running"
    started: float = field(default_factory=time.time)
    versions: dict[str, str] = field(default_factory=_versions)
    config: dict[str, Any]

    parent: str | None = None
    """The id of the sweep, tuning or tournament that a run is part of."""
    maze_hash: str | None = None
    agent_hash: str | None = None
    rules_version: int | None = None
    identity: dict[str, Any] | None = None
    """A run's, from `Job.identity`."""
    sweep: list[str] | None = None
    """The overrides that decide the games of a sweep or a tuning."""
    swept: list[str] | None = None
    """Its keys that have more than one value."""

    ended: float | None = None
    error: str | None = None

    @classmethod
    def read(cls, path: Path) -> "Manifest":
        stored = files.read_json(path, FORMAT)
        stored.setdefault("versions", {})  # or it would be given ours
        if not stored.keys() >= _REQUIRED:
            raise PacexpError(f"{path} is damaged; restore it or run again")
        names = [known.name for known in dataclasses.fields(cls)]
        return cls(**{name: stored[name] for name in names if name in stored})

    def as_json(self) -> dict[str, Any]:
        written_if_null = {"parent": self.kind == "run", "error": self.ended is not None}
        fields = vars(self).items()
        return {"format": FORMAT} | {
            name: value for name, value in fields if value is not None or written_if_null.get(name)
        }
