"""Reads a stored study, and changes its keys. A resume and a rerun both begin here."""

import contextlib
import copy
import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.base.shell import shell_words
from pacexp.config.arguments import FOLDER_KEYS, Override, label
from pacexp.config.compose import apply, set_keys
from pacexp.config.flags import key_of
from pacexp.config.jobs import Agent, place_of
from pacexp.config.presets import root_defaults
from pacexp.config.request import Request, launcher_keys
from pacexp.engines.registry import rules_class
from pacexp.runs.folder import AGENT, RunFolder
from pacexp.runs.games.mazes import MAZES
from pacexp.runs.job import Job, stored_agent
from pacexp.runs.keys import CHOICE_KEYS
from pacexp.runs.study import Study

_OF_A_STORE = ("tracking.uri", "tracking.share_class")
# A key on the left makes no sense beside the stored values of those on the right.
_REPLACES = {"seed": ("seeds",), "seeds": ("seed", "games"), "tournament.max_games": ("games",)}


def origin_of(folder: RunFolder) -> Path | None:
    """The working folder in which the study began, unless its own folder has been moved since."""
    folder = folder.study() or folder
    with contextlib.suppress(ValueError):
        home, then = map(Path, folder.manifest.origin or ())
        if then.resolve() == folder.path.resolve() and home.is_dir():
            return home
    return None


def stored_study(folder: RunFolder, given: Sequence[str]) -> Study:
    """`given` has the arguments of the resume or the rerun."""
    manifest = folder.manifest
    if manifest.kind == "run":  # a single run has no study.json, as run.json holds its one job
        job = Job.read(manifest, folder.path / AGENT, folder.path / MAZES)
        keys = job.config | ({"name": None} if manifest.parent else {})
        command = (folder.study() or folder).manifest.command or []
        study = Study("run", manifest.name, keys, {"": job}, command, rerun_of=manifest.rerun_of)
    else:
        study = Study.read(folder)
    keys, command = _with_defaults(study.keys), list(study.command)
    if not origin_of(folder):
        keys["tracking"] |= {"uri": None, "share_class": False}
        command = without_the_store(command, folder, given)
    return dataclasses.replace(study, keys=keys, command=command)


def without_the_store(command: Sequence[str], moved: RunFolder, given: Sequence[str]) -> list[str]:
    """A folder that has been moved may be somebody else's, and so may its MLflow store."""
    store = moved.manifest.config["tracking"].get("uri")
    if store and "tracking.uri" not in map(key_of, given):
        again = shell_words(f"tracking.uri={store}")
        messages.warn(f"to log it where it was logged before, add {again}")
    return [word for word in command if key_of(word) not in _OF_A_STORE]


def stored_agents(folder: RunFolder, only_ours: bool) -> dict[str, Agent]:
    """The undamaged copies of agents that a folder's runs hold, for a `JobMaker`."""
    agents: dict[str, Agent] = {}
    for run in filter(RunFolder.is_readable, [folder, *folder.jobs()] if folder.exists() else []):
        with contextlib.suppress(PacexpError):
            plugin, snapshot = stored_agent(run.manifest, run.path / AGENT)
            is_wanted = plugin.is_ours or (snapshot.home and not only_ours)
            if is_wanted and place_of(plugin) not in agents:
                may_move = folder.manifest.kind == "tournament"  # it sets changed entries aside
                agents[place_of(plugin)] = plugin, snapshot.checked(must_copy=may_move)
    return agents


def undamaged(job: Job) -> Job:
    """Refuses a stored job if its copy of the agent is no longer as it was played."""
    return job.with_snapshot(job.agent.snapshot.checked())


def keys_of(job: Job, study: Study) -> dict[str, Any]:
    """All keys from which the job could be made again."""
    keys = _with_defaults({**study.keys, **job.keys(), "tracking": study.keys["tracking"]})
    if study.is_a_race or study.kind == "tournament":  # a job's config has a number there
        keys["games"] = study.keys["games"]
    return keys


def changed(
    keys: Mapping[str, Any], changes: Sequence[Override], request: Request
) -> dict[str, Any]:
    """A copy of stored keys with the changes. Choices from groups come before single keys."""
    keys = copy.deepcopy(dict(keys))
    for override in changes:
        keys |= {name: root_defaults()[name] for name in _REPLACES.get(override.key, ())}
        if override.key in CHOICE_KEYS:
            _choose(keys, override, request)
    for override in changes:
        if override.key == "maze.path":
            keys["maze"] = {}
        if override.section == "hydra" and override.key not in FOLDER_KEYS:
            keys["hydra"] = launcher_keys(request.config)
        elif override.section != "hydra" and override.key not in CHOICE_KEYS:
            apply(keys, override)
    return keys


def changed_command(first: Sequence[str], changes: Sequence[Override]) -> list[str]:
    given = {o.key: o.typed for o in changes if o.key not in FOLDER_KEYS}
    return [*(word for word in first if key_of(word) not in given), *given.values()]


def changed_name(name: str, changes: Iterable[Override]) -> str:
    """A name that lists keys, with new values for some of them."""
    given = {override.key: override for override in changes}
    kept = [word for word in name.split(" ") if "=" not in word or key_of(word) not in given]
    return " ".join(filter(None, [*kept, label(given.values())]))


def _choose(keys: dict[str, Any], choice: Override, request: Request) -> None:
    """A new maze or preset replaces its group's keys. A new engine keeps rules that were set."""
    group = choice.key
    if group == "engine":
        usual = dataclasses.asdict(rules_class(keys["engine"]["name"])())
        keys[group] = {key: value for key, value in keys[group].items() if usual.get(key) != value}
    elif group != "agent":
        keys[group] = {}
    for key, value in request.composer.keys_of(choice).items():
        set_keys(keys, {key: request.config.value(key) if "${" in str(value) else value})


def _with_defaults(keys: Mapping[str, Any]) -> dict[str, Any]:
    """A run stores none of the keys that only larger studies have."""
    defaults: dict[str, Any] = root_defaults() | {"hydra": {}}
    del defaults["defaults"]
    tables = {key: defaults[key] | keys.get(key, {}) for key in ("tracking", "tune", "tournament")}
    return defaults | dict(keys) | tables
