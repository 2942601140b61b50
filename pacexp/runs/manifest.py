"""The description of a run or a study, which is stored as run.json."""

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

FORMAT = 2  # of the whole run folder

Kind = Literal["run", "sweep", "tuning", "tournament"]
Status = Literal["running", "finished", "failed", "killed"]

_REQUIRED = {"id", "kind", "name", "status", "started", "config"}
_GROUPS = {"run": ("agent", "engine", "ghosts", "maze"), "tournament": ("engine", "ghosts")}


@functools.cache
def _versions() -> dict[str, str]:
    names = ("numpy", "numba", "hydra-core", "optuna")
    libraries = {name: metadata.version(name) for name in names}
    return {"pacexp": VERSION, "python": platform.python_version(), **libraries}


def new_id() -> str:
    return uuid.uuid4().hex


@dataclass(frozen=True, kw_only=True)
class Manifest:
    """The fields are the keys of run.json. A field that does not apply is None, and is left out."""

    format: int = FORMAT
    id: str = field(default_factory=new_id)
    kind: Kind
    name: str
    status: Status = "running"
    started: float = field(default_factory=time.time)
    versions: dict[str, str] = field(default_factory=_versions)
    config: dict[str, Any]

    parent: str | None = None
    """The id of the sweep, tuning or tournament that a run is part of."""
    labels: dict[str, str] | None = None
    """A job's values of its study's swept keys, as they were typed."""
    maze_hash: str | None = None
    agent_kind: Literal["external", "java", "c"] | None = None
    """The kind of program. An agent in Python has None."""
    agent_entry: dict[str, Any] | None = None
    """Which file or folder of the snapshot is the agent, and which module and class play."""
    agent_hash: str | None = None
    agent_folder: str | None = None
    agent_files: dict[str, str] | None = None
    """The hashes of the snapshot's files, by their paths from `agent_folder`."""
    agent_links: dict[str, str] | None = None
    """The originals of those files that were too large to copy."""
    outside_modules: dict[str, str] | None = None
    """The hashes of the user's modules that the agent has imported from elsewhere."""
    rules_version: int | None = None
    identity: dict[str, Any] | None = None
    """All that decides a run's games, apart from its seeds and its agent's files."""
    sweep: list[str] | None = None
    """The arguments that decide the games of a sweep or a tuning."""
    swept: list[str] | None = None
    """The keys that have more than one value."""
    command: list[str] | None = None
    """The arguments that started the study."""
    has_own_agents: bool | None = None
    """True for a tournament of ./plugins, whose stored folder holds no submissions."""
    rerun_of: str | None = None
    """The folder that `pacexp rerun` was given."""
    origin: list[str] | None = None
    """The working folder and the run folder, as they were when the study began."""

    warnings: list[str] | None = None
    """Warnings about the agent that came up in play."""
    ended: float | None = None
    error: str | None = None

    @classmethod
    def read(cls, path: Path) -> "Manifest":
        return cls.of(files.read_json(path, FORMAT), path)

    @classmethod
    def of(cls, stored: dict[str, Any], path: Path) -> "Manifest":
        """`stored` is the JSON that was read from `path`."""
        stored.setdefault("versions", {})  # the default would claim the versions of today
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
        return {
            name: value for name, value in fields if value is not None or written_if_null.get(name)
        }
