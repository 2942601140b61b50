"""Works out the command that `pacexp resume=FOLDER` stands for, from what the folder holds."""

import contextlib
import os
import re
from collections.abc import Container, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from pacexp.agents.discovery import all_plugins, shipped_agents
from pacexp.base.errors import PacexpError, command_line
from pacexp.classroom.submissions.download import COPY
from pacexp.config.entries import own_keys
from pacexp.config.flags import in_quotes, key_of
from pacexp.config.request import read_request
from pacexp.config.spelling import maze_keys, setting_arguments, tracking_keys, typed
from pacexp.config.typed_text import as_typed, exists, read_text
from pacexp.runs.folder import RunFolder
from pacexp.runs.games.replay import MAZES
from pacexp.runs.keys import is_incidental, section_of
from pacexp.runs.manifest import Kind, Manifest
from pacexp.runs.resume import MAY_CHANGE_IN_A_SWEEP
from pacexp.runs.stored_agents import places_in, played_by_its_keys, stored_copy

_MAY_CHANGE = {
    "sweep": MAY_CHANGE_IN_A_SWEEP,
    "tuning": ("tune.trials",),
    "tournament": ("games", "tournament."),
}
_MAY_COME_WITH_IT = tuple(key for keys in _MAY_CHANGE.values() for key in keys)
_OF_A_STORE = ("tracking.uri", "tracking.share_class")
_INCIDENTAL_KEYS = ("workers", "name", "note", "pictures", "marks")


class Recalled(NamedTuple):
    kind: Kind
    arguments: list[str]
    home: Path
    """The folder to give them in."""
    warnings: list[str]


def recall(arguments: Sequence[str]) -> Recalled | None:
    """None if they resume nothing, or say themselves what is to be played."""
    given = {key_of(argument): argument for argument in arguments}
    path = given.pop("resume", "").partition("=")[2]
    path = path if exists(path) else read_text(path)
    folder = RunFolder(Path(os.path.expanduser(path)))
    is_alone = all(is_incidental(key) or key.startswith(_MAY_COME_WITH_IT) for key in given)
    if not (path and is_alone and folder.exists()):
        return None
    if study := folder.study():
        whole = command_line(f"resume={study.path}", *given.values())
        raise PacexpError(f"{folder.path} is part of a {study.manifest.kind}; go on with {whole}")
    manifest, origin, warnings = folder.manifest, origin_of(folder), list[str]()
    home = origin or Path.cwd()
    _check_may_change(manifest, given)
    if manifest.kind == "run":
        first = _of_run(folder, home)
    else:  # its experiment may have come from the environment
        experiment = typed(manifest.config["tracking"], ["experiment"], "tracking.")
        first = [*first_command(folder, warnings), *experiment]
    kept = [argument for argument in first if not _is_outdated(argument, manifest, given)]
    kept = [_download_or_its_copy(argument, folder, home, warnings) for argument in kept]
    kept = without_a_strangers_store(kept, folder, given, warnings)
    arguments = [*kept, *given.values(), f"resume={as_typed(str(folder.path))}"]
    return Recalled(manifest.kind, arguments, home, warnings)


def _download_or_its_copy(argument: str, folder: RunFolder, home: Path, warnings: list[str]) -> str:
    copy, download = folder.path / COPY, read_text(argument.removeprefix("agents="))
    if key_of(argument) != "agents" or not copy.is_file():
        return argument
    if os.path.exists(home / os.path.expanduser(download)):
        return argument
    warnings.append(f"{download} is gone, so the tournament's copy of it plays")
    return f"agents={in_quotes(copy)}"


def first_command(folder: RunFolder, warnings: list[str]) -> list[str]:
    """Of a sweep, a tuning or a tournament."""
    if folder.manifest.command is not None:
        return folder.manifest.command
    if folder.manifest.kind == "tournament":
        return _of_early_tournament(folder)
    return _of_early_batch(folder.manifest, warnings)


def without_a_strangers_store(
    arguments: list[str], folder: RunFolder, given: Container[str], warnings: list[str]
) -> list[str]:
    """A folder that has been moved may be somebody else's, and so may the store that it names."""
    store = folder.manifest.config["tracking"].get("uri")
    if origin_of(folder):
        return arguments
    if store and "tracking.uri" not in given:
        warnings.append(f"to log it where it was logged before, add tracking.uri={store}")
    return [argument for argument in arguments if key_of(argument) not in _OF_A_STORE]


def _check_may_change(manifest: Manifest, given: Mapping[str, str]) -> None:
    """A single run warns of the keys that it has no use for."""
    kind, allowed = manifest.kind, _MAY_CHANGE.get(manifest.kind, _MAY_COME_WITH_IT)
    for key in (key for key in given if not is_incidental(key)):
        if not key.startswith(allowed):
            others = ", ".join(allowed).replace("tournament.", "tournament.*")
            raise PacexpError(f"a {kind} cannot go on with another {key}; it takes {others}")
        if key in (manifest.swept or ()) and given[key] != f"{key}={manifest.config[key]}":
            raise PacexpError(f"this sweep has swept {key}; drop that key, or start a new sweep")
    games = given.get("games", f"games={manifest.config.get('games')}")
    if kind == "sweep" and "max_games" in given and games != "games=auto":
        raise PacexpError("max_games is the limit of games=auto; add that, or give games=N")


def _is_outdated(argument: str, manifest: Manifest, given: Mapping[str, str]) -> bool:
    """Whether it only made sense beside a key that is now given anew."""
    key = key_of(argument)
    if key == "max_games":
        was_auto = manifest.config.get("games") == "auto"
        return not was_auto or given.get("games", "games=auto") != "games=auto"
    if key == "games":
        return "tournament.max_games" in given
    return key.startswith("hydra.launcher.") and "hydra/launcher" in given


def origin_of(folder: RunFolder) -> Path | None:
    """Where its presets, its relative paths and its MLflow store are, unless it has been moved."""
    with contextlib.suppress(ValueError):
        home, then = map(Path, folder.manifest.origin or ())
        if then.resolve() == folder.path.resolve() and home.is_dir():
            return home
    return None


def _of_run(folder: RunFolder, home: Path) -> list[str]:
    config = folder.manifest.config
    played = [f"agent={in_quotes(_agent(folder, home))}", *_maze(config, folder.path / MAZES)]
    return [
        *played,
        *setting_arguments(config),
        *typed(config, _INCIDENTAL_KEYS),
        *tracking_keys(config),
    ]


def _agent(run: RunFolder, home: Path) -> str:
    """Its name or its path. Where that has changed since, the study plays the stored copy."""
    manifest = run.manifest
    name, root = manifest.config["agent"]["plugin"], manifest.agent_folder
    if played_by_its_keys(run):
        return str(name)
    installed = [plugin.name for plugin in all_plugins(home) if not plugin.path]
    if name in installed and root in (None, str(shipped_agents().get(name, Path()).parent)):
        return str(name)
    for path in places_in(Path(root), name) if root else ():
        if path.exists() and name not in installed:
            return str(path)
    if copy := stored_copy(run, name):
        return str(copy)
    if name not in installed:
        raise PacexpError(f"{run.path} has no copy of agent {name}; repeat its first command")
    return str(name)


def _maze(config: Mapping[str, Any], stored: Path) -> list[str]:
    if path := config["maze"].get("path"):
        return [f"maze={in_quotes(stored if stored.is_dir() else path)}"]
    return maze_keys(config)


def _of_early_batch(manifest: Manifest, warnings: list[str]) -> list[str]:
    """Release 0.1.0 stored the keys that decide the games, but not how an interval is searched."""
    config, settings = (
        manifest.config,
        {key_of(setting): setting for setting in manifest.sweep or ()},
    )
    tagged = {}
    if "experiment" in settings:
        of_experiment = read_request([settings["experiment"]]).overrides
        tagged = {override.untagged: str(override) for override in of_experiment}
    arguments = [settings[key] for key in config if key in settings]
    if any("=interval(" in setting and setting not in tagged for setting in arguments):
        warnings.append(
            "release 0.1.0 did not record tag(log,...), so the remaining trials are drawn without"
        )
    arguments = [tagged.get(setting, setting) for setting in arguments]
    arguments = [re.sub(r"=(interval\(-?\d+,-?\d+\))$", r"=int(\1)", a) for a in arguments]
    if "tune" in config:
        arguments.append(f"tune.trials={config['tune']['trials']}")
    if not manifest.name.startswith(f"{manifest.kind} "):
        arguments.append(f"name={as_typed(manifest.name)}")
    return [*arguments, *tracking_keys(config)]


def _of_early_tournament(folder: RunFolder) -> list[str]:
    """Release 0.1.0 left its keys to Hydra's record, and its entries to their folders."""
    entries, record = folder.jobs(), folder.path / ".hydra" / "overrides.yaml"
    if not record.is_file() or f"of {len(entries)} on " not in folder.manifest.name:
        raise PacexpError(
            f"{folder.path} does not list its entries; repeat its first command with resume="
        )
    agents = []
    for entry in entries:
        words = [_agent(entry, Path.cwd()), *own_keys(entry.manifest.name)]
        agents.append(in_quotes(":".join(words)))
    shared = yaml.safe_load(record.read_bytes())
    shared = [a for a in shared if section_of(key_of(a)) not in ("maze", "resume")]
    maze = _maze(folder.manifest.config, entries[0].path / MAZES)
    return [f"agents=[{','.join(agents)}]", *shared, *maze]
