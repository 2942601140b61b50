"""Works out the command that `pacexp resume=FOLDER` stands for, from what the folder holds."""

import contextlib
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from pacexp.agents.discovery import all_plugins, shipped_agents
from pacexp.base.errors import PacexpError, command_line
from pacexp.config.overrides import quoted, spelt
from pacexp.config.request import read_request
from pacexp.experiment.folder import RunFolder
from pacexp.experiment.keys import CHOICE_KEYS, is_incidental, section_of
from pacexp.experiment.manifest import Kind, Manifest
from pacexp.experiment.replay import MAZES
from pacexp.experiment.resume import MAY_CHANGE_IN_A_SWEEP
from pacexp.experiment.stored_agents import stored_copy

_MAY_CHANGE = {
    "sweep": MAY_CHANGE_IN_A_SWEEP,
    "tuning": ("tune.trials",),
    "tournament": ("games", "tournament."),
}
_MAY_COME_WITH_IT = tuple(key for keys in _MAY_CHANGE.values() for key in keys)
_ROOT_KEYS = ("budget", "games", "seed", "seeds", "time_limit_ms", "report")
_INCIDENTAL_KEYS = ("workers", "name", "pictures", "marks")


class Recalled(NamedTuple):
    kind: Kind
    arguments: list[str]
    home: Path
    """The folder to give them in."""
    warnings: list[str]


def recall(arguments: Sequence[str]) -> Recalled | None:
    """None if they resume nothing, or say themselves what is to be played."""
    given = {_key(argument): argument for argument in arguments}
    path = given.pop("resume", "").partition("=")[2]
    if not os.path.exists(os.path.expanduser(path)):
        path = path.strip("'\"")
    folder = RunFolder(Path(os.path.expanduser(path)))
    is_alone = all(is_incidental(key) or key.startswith(_MAY_COME_WITH_IT) for key in given)
    if not (path and is_alone and folder.exists()):
        return None
    if study := folder.study():
        whole = command_line(f"resume={study.path}", *given.values())
        raise PacexpError(f"{folder.path} is part of a {study.manifest.kind}; go on with {whole}")
    manifest, origin, warnings = folder.manifest, _origin(folder), list[str]()
    home = origin or Path.cwd()
    _check_may_change(manifest, given)
    if manifest.kind == "run":
        first = _of_run(folder, home)
    elif manifest.command is not None:
        first = manifest.command
    elif manifest.kind == "tournament":
        first = _of_early_tournament(folder)
    else:
        first = _of_early_batch(manifest, warnings)
    kept = [argument for argument in first if not _is_outdated(argument, manifest, given)]
    store = manifest.config["tracking"].get("uri")
    if store and not origin:  # the folder may be somebody else's, and so may the store
        kept = [argument for argument in kept if _key(argument) != "tracking.uri"]
        if "tracking.uri" not in given:
            warnings.append(f"to log it where it was logged before, add tracking.uri={store}")
    arguments = [*kept, *given.values(), f"resume={folder.path}"]
    return Recalled(manifest.kind, arguments, home, warnings)


def _key(argument: str) -> str:
    return argument.partition("=")[0].lstrip("+")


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
    key = _key(argument)
    if key == "max_games":
        was_auto = manifest.config.get("games") == "auto"
        return not was_auto or given.get("games", "games=auto") != "games=auto"
    if key == "games":
        return "tournament.max_games" in given
    return key.startswith("hydra.launcher.") and "hydra/launcher" in given


def _origin(folder: RunFolder) -> Path | None:
    """Where its presets, its relative paths and its MLflow store are, unless it has been moved."""
    with contextlib.suppress(ValueError):
        home, then = map(Path, folder.manifest.origin or ())
        if then.resolve() == folder.path.resolve() and home.is_dir():
            return home
    return None


def _of_run(folder: RunFolder, home: Path) -> list[str]:
    """Every key as it was played, so that no preset and no default need be as it was."""
    config = folder.manifest.config
    arguments = [f"agent={_agent(folder, home)}", f"engine={config['engine']['name']}"]
    arguments += [f"ghosts.team={config['ghosts']['team']}", *_maze(config, folder.path / MAZES)]
    for group in ("agent", "engine", "heuristic"):
        keys = {key: value for key, value in config[group].items() if key != CHOICE_KEYS[group]}
        arguments += [f"{group}.{key}={spelt(value)}" for key, value in keys.items()]
    root = {key: config.get(key) for key in (*_ROOT_KEYS, *_INCIDENTAL_KEYS)}
    return arguments + _typed(root) + _typed(config["tracking"], "tracking.")


def _typed(values: Mapping[str, Any], prefix: str = "") -> list[str]:
    """Keys whose default is null."""
    return [
        f"{prefix}{key}={value if isinstance(value, str) else spelt(value)}"
        for key, value in values.items()
        if value is not None
    ]


def _agent(run: RunFolder, home: Path) -> str:
    """Its name or its path. Where that has changed since, the study plays the stored copy."""
    manifest = run.manifest
    name, root = manifest.config["agent"]["plugin"], manifest.agent_folder
    installed = [plugin.name for plugin in all_plugins(home) if not plugin.path]
    if name in installed and root in (None, str(shipped_agents().get(name, Path()).parent)):
        return str(name)
    for path in (Path(root, f"{name}.py"), Path(root, name)) if root else ():
        if path.exists() and name not in installed:
            return quoted(str(path))
    if copy := stored_copy(run, name):
        return quoted(str(copy))
    if name not in installed:
        raise PacexpError(f"{run.path} has no copy of agent {name}; repeat its first command")
    return str(name)


def _maze(config: Mapping[str, Any], stored: Path) -> list[str]:
    keys = dict(config["maze"])
    if "path" in keys:
        return [f"maze={stored if stored.is_dir() else keys['path']}"]
    return [f"maze.{key}={spelt(value)}" for key, value in keys.items()]


def _of_early_batch(manifest: Manifest, warnings: list[str]) -> list[str]:
    """Release 0.1.0 stored the keys that decide the games, but not how an interval is searched."""
    config, settings = manifest.config, {_key(setting): setting for setting in manifest.sweep or ()}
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
        arguments.append(f"name={manifest.name}")
    return [*arguments, *_typed(config["tracking"], "tracking.")]


def _of_early_tournament(folder: RunFolder) -> list[str]:
    """Release 0.1.0 left its keys to Hydra's record, and its entries to their folders."""
    entries, typed = folder.jobs(), folder.path / ".hydra" / "overrides.yaml"
    if not typed.is_file() or f"of {len(entries)} on " not in folder.manifest.name:
        raise PacexpError(
            f"{folder.path} does not list its entries; repeat its first command with resume="
        )
    agents = []
    for entry in entries:
        own_keys = re.findall(r" ([\w.]+=\S*)", entry.manifest.name)
        agents.append(":".join([_agent(entry, Path.cwd()).strip("'"), *own_keys]))
    shared = yaml.safe_load(typed.read_bytes())
    shared = [a for a in shared if section_of(_key(a)) not in ("maze", "resume")]
    maze = _maze(folder.manifest.config, entries[0].path / MAZES)
    return [f"agents=[{','.join(agents)}]", *shared, *maze]
