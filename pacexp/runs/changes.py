"""Finds out whether a folder's games are still those that a command asks for."""

from pathlib import Path
from typing import Any

from pacexp.base.errors import PacexpError, first_few
from pacexp.base.shell import shell_words
from pacexp.runs import upgrade
from pacexp.runs.manifest import Manifest
from pacexp.runs.seeds import begin_alike

MAY_CHANGE = {
    "run": ("games",),
    "sweep": ("games", "max_games", "metric"),
    "tuning": ("tune.trials",),
    "tournament": ("games", "tournament."),
}
"""The keys that bear on results, and that a resume may change all the same."""


def check_resumable(folder: Path, before: Manifest, now: Manifest) -> None:
    if changed := changes(before, now):
        first_command = f" ({shell_words(*before.sweep)})" if before.sweep else ""
        raise PacexpError(
            f"cannot resume {folder}: the {' and the '.join(changed[:2])} changed; "
            f"repeat the first command{first_command} on the same files, or leave out resume="
        )


def changes(before: Manifest, now: Manifest) -> list[str]:
    """The names of what differs between two descriptions of a run or a study."""
    new = _identity(now)
    old = upgrade.comparable(_identity(before), new, before)
    changed = [name for name in new if old.get(name) != new[name]]
    if now.kind == "run":
        changed += [] if begin_alike(before.config, now.config) else ["list of seeds"]
        if files := _changed_files(before, now):
            changed.append(f"agent's files ({first_few(files, 3)})")
    return changed


def _changed_files(before: Manifest, now: Manifest) -> list[str]:
    old, new = _files_under(_home(now), before), now.agent_files or {}
    # Format 1 lists only the files that were in use.
    names = old if upgrade.is_old(before) else old | new
    changed = [name for name in sorted(names) if old.get(name) != new.get(name)]
    old, new = before.outside_modules or {}, now.outside_modules or {}
    return changed + [path for path in old if new.get(path, old[path]) != old[path]]


def _files_under(home: str, manifest: Manifest) -> dict[str, str]:
    """The hashes of the agent's files, as if its folder were called `home`."""
    own, files = _home(manifest), manifest.agent_files or {}
    return {home + n.removeprefix(own) if n.startswith(own) else n: files[n] for n in files}


def _home(manifest: Manifest) -> str:
    return f"{(manifest.agent_entry or {}).get('home')}/"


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
