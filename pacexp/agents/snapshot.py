"""The copy of an agent's files that is made before play. Every game, resume and rerun plays it."""

import functools
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pacexp.agents.discovery import Plugin
from pacexp.agents.files import (
    file_hash,
    files_in,
    is_code,
    is_for_berkeley,
    is_in_a_library,
    source_hash,
    with_named_neighbours,
)
from pacexp.base import files, scratch, validation
from pacexp.base.errors import PacexpError

MAX_BYTES, MAX_FILES = 50_000_000, 2_000
PARAMETER_FILES = "_parameters/"  # begins the names of the files that a job's keys name
NEIGHBOURS = f"{PARAMETER_FILES}beside/"  # these go back beside the agent while it plays


@dataclass(frozen=True)
class Snapshot:
    """The originals are in `origin`, the copies in `folder`. A name is a path from either."""

    origin: Path
    folder: Path
    home: str
    """The name of the agent's own file or folder. A program that its keys name has none."""
    hashes: Mapping[str, str]
    linked: Mapping[str, str]
    """The files past the size limit are not copied. These are the paths of their originals."""

    @classmethod
    def take(cls, origin: Path, home: str, paths: Mapping[str, Path]) -> "Snapshot":
        """Copy the files to a temporary folder. Code comes first, and then the smallest data."""
        folder, hashes, linked, total = scratch.new_folder(), dict[str, str](), {}, 0
        sizes = {name: path.stat().st_size for name, path in paths.items()}
        for name in sorted(paths, key=lambda name: (not is_code(name), sizes[name], name)):
            total += sizes[name]
            if is_code(name) or (total <= MAX_BYTES and len(hashes) < MAX_FILES):
                files.make_folder((folder / name).parent)
                files.write(folder / name, paths[name].read_bytes())
                hashes[name] = str(file_hash(folder / name))
            else:
                hashes[name], linked[name] = str(file_hash(paths[name])), str(paths[name])
        return cls(origin, folder, home, hashes, linked)

    @classmethod
    def of(cls, plugin: Plugin, keys: Mapping[str, Any]) -> "Snapshot":
        """Copy the files of an agent that has a file or a folder. `keys` are those of `agent`."""
        home = plugin.path or home_of_module(plugin)
        is_script = is_code(home.name) and not (plugin.is_ours or is_in_a_library(home))
        paths = with_named_neighbours(home) if is_script else files_in(home, home.parent)
        for path in listed_files(keys):
            if not path.is_relative_to(home.parent):
                raise PacexpError(f"agent.files names {path}; move that into {home.parent}")
            paths[path.relative_to(home.parent).as_posix()] = path
        return cls.take(home.parent, home.name, paths)

    @classmethod
    def of_program(cls, paths: Sequence[Path]) -> "Snapshot":
        whole = [Path(os.path.abspath(path)) for path in paths]
        if len({path.drive.upper() for path in whole}) > 1:
            raise PacexpError("the agent's program and its files are on two drives; use only one")
        origin = Path(os.path.commonpath([path.parent for path in whole] or [Path.cwd()]))
        return cls.take(origin, "", {path.relative_to(origin).as_posix(): path for path in whole})

    def with_parameter_files(self, paths: Mapping[str, str]) -> "Snapshot":
        """Return a snapshot with a job's own parameter files. `paths` has their originals."""
        names = [*self.own_hashes, *paths]
        if set(names) == set(self.hashes):
            return self
        sources = {n: self.path_of(n) if n in self.hashes else Path(paths[n]) for n in names}
        return self.take(self.origin, self.home, sources)

    @functools.cached_property
    def own_hashes(self) -> dict[str, str]:
        """The hashes of all files but those of `Path` parameters, which vary from job to job."""
        return {n: digest for n, digest in self.hashes.items() if not n.startswith(PARAMETER_FILES)}

    @functools.cached_property
    def id(self) -> str:
        return files.short_hash([self.home, *sorted(self.hashes.items())])

    @functools.cached_property
    def source_hash(self) -> str:
        return source_hash(self._sources())

    @functools.cached_property
    def is_for_berkeley(self) -> bool:
        return is_for_berkeley(self._sources().values())

    def _sources(self) -> dict[str, bytes]:
        return {name: self.path_of(name).read_bytes() for name in self.own_hashes if is_code(name)}

    def path_of(self, name: str) -> Path:
        return Path(self.linked[name]) if name in self.linked else self.folder / name

    def copied(self) -> list[str]:
        return [name for name in self.hashes if name not in self.linked]

    def is_current(self) -> bool:
        """Whether the originals are still as they were when they were copied."""
        return all(file_hash(self.origin / n) == digest for n, digest in self.own_hashes.items())

    def checked(self, must_copy: bool = False) -> "Snapshot":
        """Check a stored copy. If it is damaged, unchanged originals take its place."""
        damaged = [n for n, digest in self.hashes.items() if file_hash(self.path_of(n)) != digest]
        if not (damaged or must_copy):
            return self
        if damaged and not (set(damaged) <= self.own_hashes.keys() and self.is_current()):
            raise PacexpError(
                f"there is no whole copy of the agent, as {self.path_of(damaged[0])} has changed "
                "or gone; restore that file, or start anew with agent=NAME"
            )
        paths = {n: self.origin / n if n in damaged else self.path_of(n) for n in self.hashes}
        return self.take(self.origin, self.home, paths)


def listed_files(keys: Mapping[str, Any]) -> list[Path]:
    """The files that the key `agent.files` names, with those in the folders that it names."""
    listed = validation.checked("agent.files", keys.get("files") or [], str | list[str])
    found: list[Path] = []
    for name in [listed] if isinstance(listed, str) else listed:
        path = Path(os.path.abspath(os.path.expanduser(name)))
        if not path.exists():
            raise PacexpError(f"agent.files names {name}, which is not there; correct that")
        found += files_in(path, path.parent).values()
    return found


def home_of_module(plugin: Plugin) -> Path:
    """The file or folder of one of our agents, or the whole package of an installed agent."""
    spec = find_spec(plugin.module_name if plugin.is_ours else plugin.module_name.partition(".")[0])
    if spec is None:
        raise PacexpError(f"agent {plugin.name} needs the module {plugin.module_name}; install it")
    return Path(next(iter(spec.submodule_search_locations or [str(spec.origin)])))
