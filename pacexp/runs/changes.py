"""Finds out whether a folder's games are still those that a command asks for."""

from typing import Any

from pacexp.base.errors import first_few
from pacexp.runs import upgrade
from pacexp.runs.manifest import Manifest
from pacexp.runs.schema import seeds_of

MAY_CHANGE = {
    "run": ("games",),
    "sweep": ("games", "max_games", "metric"),
    "tuning": ("tune.trials",),
    "tournament": ("games", "tournament."),
}
"""A resume may change these keys, although they affect the results."""


def changes(before: Manifest, now: Manifest) -> list[str]:
    """The names of what differs between two descriptions of a run or a study."""
    new = _identity(now)
    old = upgrade.comparable(_identity(before), new, before)
    changed = [name for name in new if old.get(name) != new[name]]
    if now.kind == "run":
        seeds = zip(seeds_of(before.config), seeds_of(now.config), strict=False)
        if any(first != second for first, second in seeds):  # one list may be longer
            changed.append("list of seeds")
        if files := _changed_files(before, now):
            changed.append(f"agent's files ({first_few(files, 3)})")
    return changed


def _changed_files(before: Manifest, now: Manifest) -> list[str]:
    old, new = {}, now.agent_files or {}
    for name, digest in (before.agent_files or {}).items():
        top, slash, rest = name.partition("/")
        if slash and top == _home(before):  # renaming the agent's folder is no change
            name = f"{_home(now)}/{rest}"
        old[name] = digest
    # Format 1 lists only the files that were in use.
    names = old if upgrade.is_old(before) else old | new
    changed = [name for name in sorted(names) if old.get(name) != new.get(name)]
    old, new = before.outside_modules or {}, now.outside_modules or {}
    return changed + [path for path in old if path in new and new[path] != old[path]]


def _home(manifest: Manifest) -> str | None:
    return (manifest.agent_entry or {}).get("home")


def _identity(manifest: Manifest) -> dict[str, Any]:
    """The settings that a resume may not change, by the names that its error gives them."""
    config = manifest.config
    if manifest.kind == "run":
        identity = dict(manifest.identity or {})
        if not manifest.agent_kind:  # the files of an agent in Python are compared one by one
            identity.pop("agent's source", None)
        return identity
    if manifest.kind == "tournament":  # its entries and limits may change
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
    free = {*MAY_CHANGE[manifest.kind], "tune.prune"} - set(manifest.swept or ())
    keys = {setting.partition("=")[0] for setting in manifest.sweep or ()} - free
    return {
        "list of settings": {key: config.get(key) for key in keys},
        "key tune.prune": config.get("tune", {}).get("prune", False),
    }
