"""Works out the command that `pacexp rerun FOLDER key=value ...` stands for."""

import dataclasses
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pacexp.base.errors import PacexpError
from pacexp.config.composer import Composer
from pacexp.config.flags import CONFIG_NAME, flags_as_keys, key_of
from pacexp.config.overrides import Override, label
from pacexp.config.recall import without_a_strangers_store
from pacexp.config.schema import EXPERIMENT_VARIABLE
from pacexp.config.spelling import tracking_keys, typed
from pacexp.config.stored_command import StoredCommand
from pacexp.engines.registry import rules_class
from pacexp.runs.folder import RunFolder
from pacexp.runs.keys import CHOICE_KEYS, is_incidental, section_of
from pacexp.runs.manifest import Manifest

_NOT_BESIDE = {"seed": ("seeds",), "seeds": ("seed", "games"), "tournament.max_games": ("games",)}
_MARK = " (rerun)"

Changes = Mapping[str, Override]


class Rerun(NamedTuple):
    arguments: list[str]
    notes: list[str]
    warnings: list[str]


def rerun(folder: RunFolder, words: Sequence[str]) -> Rerun:
    """`words` are the keys to change."""
    manifest, composer = folder.manifest, Composer(words)
    changes = {o.key: o for o in composer.parse(w for w in words if key_of(w) != "agents")}
    for key in changes.keys() & {"resume", "experiment", CONFIG_NAME}:
        named = "--config-name" if key == CONFIG_NAME else f"{key}="
        raise PacexpError(f"rerun starts from the stored keys, so it takes no {named}; drop that")
    stored = StoredCommand(folder, [*map(key_of, words)], composer)
    arguments = {key_of(argument): argument for argument in stored.arguments()}
    outdated = _outdated(arguments, changes, folder)
    kept = [argument for key, argument in arguments.items() if key not in outdated]
    kept += without_a_strangers_store(_incidental(manifest), folder, changes, stored.warnings)
    name = Override("name", (_name(manifest, changes, outdated),))
    return Rerun(flags_as_keys([*kept, name.typed, *words]), stored.notes, stored.warnings)


def _outdated(stored: Mapping[str, str], changes: Changes, folder: RunFolder) -> set[str]:
    """The stored keys that the changes replace, or leave no sense in."""
    config = next(filter(RunFolder.is_readable, [*folder.jobs(), folder])).manifest.config
    keys = {key for key in changes if not is_incidental(key)}
    keys |= {other for key in changes for other in _NOT_BESIDE.get(key, ())}
    sections = changes.keys() & {"heuristic", "ghosts"}
    if "maze" in changes or "maze.path" in changes:
        sections.add("maze")
    if "games" in changes and changes["games"].text != "auto":
        keys.add("max_games")
    if "engine" in changes:  # each has defaults of its own
        defaults = dataclasses.asdict(rules_class(config["engine"]["name"])())
        keys |= {key_of(a) for a in typed(defaults, defaults, "engine.") if a in stored.values()}
    agents = {Path(value).stem for value in changes["agent"].values} if "agent" in changes else None
    if agents and agents != {config["agent"]["plugin"]}:  # a new version would get all its keys
        sections |= {"agent", "heuristic"}
        if not _budget_was_typed(folder):
            keys.add("budget")  # which was the agent's own default
    return keys | {key for key in stored if section_of(key) in sections}


def _budget_was_typed(folder: RunFolder) -> bool:
    """A rerun's command spells out every key, so only its name tells."""
    manifest = folder.manifest
    command = () if manifest.rerun_of else manifest.command or ()
    return "budget" in map(key_of, [*manifest.name.split(), *command])


def _incidental(manifest: Manifest) -> list[str]:
    """Its note stays behind, as it may speak of what is now changed."""
    arguments = typed(manifest.config, ("pictures", "marks")) + tracking_keys(manifest.config)
    if os.environ.get(EXPERIMENT_VARIABLE):
        return [argument for argument in arguments if key_of(argument) != "tracking.experiment"]
    return arguments


def _name(manifest: Manifest, changes: Changes, outdated: set[str]) -> str:
    """The old one with the changes, of which the swept ones lead."""
    name, config = manifest.name.removesuffix(_MARK), manifest.config
    swept = [override for override in changes.values() if override.is_swept]
    fixed = {key: override for key, override in changes.items() if not override.is_swept}
    choices = []
    if manifest.kind == "run":
        before = {group: config[group][CHOICE_KEYS[group]] for group in ("agent", "engine", "maze")}
        if name.startswith(" ".join(before.values())) or manifest.parent:
            name = name.removeprefix(" ".join(before.values()))
            now = {key: Path(fixed.pop(key).text).name for key in before if key in fixed}
            unchanged = {key: None if key in changes else old for key, old in before.items()}
            choices = list((unchanged | now).values())
            outdated = outdated | before.keys()
    kept = [word for word in name.split() if "=" not in word or key_of(word) not in outdated]
    return " ".join(filter(None, [label(swept), *choices, *kept, label(fixed.values())])) + _MARK
