"""Whether a folder's games are still those that a command asks for."""

import dataclasses
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pacexp.agents.files import AgentFiles
from pacexp.agents.weights import DEFAULT_WEIGHTS
from pacexp.base.errors import PacexpError, first_few, shell_words
from pacexp.engines.registry import rules_class
from pacexp.runs.manifest import Manifest
from pacexp.runs.seeds import begin_alike

MAY_CHANGE_IN_A_SWEEP = ("games", "max_games", "metric")


def check_resumable(folder: Path, before: Manifest, now: Manifest) -> None:
    if changed := changes(before, now):
        first_command = f" ({shell_words(*_first_command(before))})" if before.sweep else ""
        raise PacexpError(
            f"cannot resume {folder}: the {' and the '.join(changed[:2])} changed; "
            f"repeat the first command{first_command} on the same files, or leave out resume="
        )


def changes(before: Manifest, now: Manifest) -> list[str]:
    """The names of what differs.

    A rule or weight that an earlier release did not have was played at its default.
    """
    old, new = _identity(before), _identity(now)
    defaults = {"heuristic": DEFAULT_WEIGHTS}
    if "engine.* settings" in new:
        rules = rules_class(now.config["engine"]["name"])
        defaults["engine.* settings"] = dataclasses.asdict(rules())
    for name, values in defaults.items():
        if isinstance(old.get(name), Mapping):
            old[name] = {key: values[key] for key in new[name] if key in values} | old[name]
    if "optuna" not in before.versions:  # 0.1.0 did not record how an interval is searched
        new.pop("swept values", None)
    if "list of seeds" in new and begin_alike(before.config, now.config):  # a run may grow
        del new["list of seeds"]
    changed = [name for name in new if old.get(name) != new[name]]
    if "list of settings" in changed:
        return changed[:1]
    if files := [] if changed else _changed_files(before, now):
        changed.append(f"agent's files ({first_few(files, 3)})")
    return changed


def _changed_files(before: Manifest, now: Manifest) -> list[str]:
    """Those that the agent read only in play are not yet in the new list, so look at the disk."""
    if before.agent_files is None or now.agent_files is None:
        return []
    new = sorted(now.agent_files.keys() - before.agent_files.keys())
    return AgentFiles(Path(now.agent_folder or ""), before.agent_files).changed() + new


def _identity(manifest: Manifest) -> dict[str, Any]:
    """What may not change, under the names by which a refusal calls it."""
    if manifest.kind == "run":
        return dict(manifest.identity or {})
    if manifest.kind == "tournament":  # its entries and limits may; each entry is a run
        config = manifest.config
        rules = dict(config["engine"])
        return {
            "engine": rules.pop("name"),
            "engine.* settings": rules,
            "ghost team": config["ghosts"],
            "maze": manifest.maze_hash,
            "time limit": config["time_limit_ms"],
            "list of seeds": [config["seed"], config["seeds"]],
            "tournament.alpha": config["tournament"]["alpha"],
        }
    settings = manifest.sweep or []
    if manifest.kind == "sweep":
        free = set(MAY_CHANGE_IN_A_SWEEP) - set(manifest.swept or ())
        settings = [setting for setting in settings if setting.partition("=")[0] not in free]
    return {"list of settings": settings, "swept values": _swept(manifest)}


def _swept(manifest: Manifest) -> dict[str, object]:
    return {key: manifest.config.get(key) for key in manifest.swept or ()}


def _first_command(manifest: Manifest) -> list[str]:
    swept = _swept(manifest)
    keys = ((setting.partition("=")[0], setting) for setting in manifest.sweep or ())
    return [f"{key}={swept[key]}" if swept.get(key) else setting for key, setting in keys]
