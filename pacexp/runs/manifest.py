"""What a run folder says about itself, in run.json."""

import contextlib
import functools
import platform
import time
import uuid
from dataclasses import dataclass, field
from importlib import metadata
from pathlib import Path
from typing import Any, Literal

from pacexp.base import files, validation
from pacexp.base.errors import PacexpError
from pacexp.base.version import VERSION

FORMAT = 1  # of the whole run folder

Kind = Literal["run", "sweep", "tuning", "tournament"]
Status = Literal["running", "finished", "failed", "killed"]

_REQUIRED = {"id", "kind", "name", "status", "started", "config"}
_GROUPS = {"run": ("agent", "engine", "ghosts", "maze"), "tournament": ("engine", "ghosts")}


@functools.cache
def _versions() -> dict[str, str]:
    names = ("numpy", "numba", "hydra-core", "optuna")
    libraries = {name: metadata.version(name) for name in names}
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
    agent_kind: str | None = None
    """`Plugin.kind`, unless that is python."""
    agent_hash: str | None = None
    agent_folder: str | None = None
    agent_files: dict[str, str] | None = None
    """Their digests, by their paths from `agent_folder`. 0.1.0 has neither."""
    rules_version: int | None = None
    identity: dict[str, Any] | None = None
    """A run's, from `Job.identity`."""
    sweep: list[str] | None = None
    """The overrides that decide the games of a sweep or a tuning. `config` has their tags."""
    swept: list[str] | None = None
    """Its keys that have more than one value."""
    command: list[str] | None = None
    """The arguments of a study. `resume` repeats them, unless it is a single run."""
    has_own_agents: bool | None = None
    """True for a tournament of ./plugins, whose stored folder holds no submissions."""
    upload_hash: str | None = None
    """The digest of the upload.csv that a tournament has written."""
    rerun_of: str | None = None
    """The folder that `pacexp rerun` was given."""
    origin: list[str] | None = None
    """The working folder of that command, and where the run folder was then. 0.1.0 has neither."""

    warnings: list[str] | None = None
    """What play has shown about the agent."""
    ended: float | None = None
    error: str | None = None

    @classmethod
    def read(cls, path: Path) -> "Manifest":
        stored = files.read_json(path, FORMAT)
        stored.setdefault("versions", {})  # or it would be given ours
        types = validation.field_types(cls)
        known = {name: stored[name] for name in types if name in stored}
        with contextlib.suppress(PacexpError):
            if stored.keys() >= _REQUIRED:
                manifest = cls(**validation.checked_all("", known, types))
                if manifest._has_its_groups():
                    return manifest
        raise PacexpError(f"{path} is damaged; restore it or run again")

    def _has_its_groups(self) -> bool:
        parts = (self.config, self.versions, self.identity or {}, self.agent_files or {})
        if not all(isinstance(part, dict) for part in parts):
            return False
        groups = ["tracking", *_GROUPS.get(self.kind, ())]
        return all(isinstance(self.config.get(group), dict) for group in groups)

    def as_json(self) -> dict[str, Any]:
        written_if_null = {"parent": self.kind == "run", "error": self.ended is not None}
        fields = vars(self).items()
        return {"format": FORMAT} | {
            name: value for name, value in fields if value is not None or written_if_null.get(name)
        }
