"""Matches keys to an agent's constructor, which is the schema of `agent.*`."""

import copy
import dataclasses
import enum
import inspect
import math
import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, get_args

from pacexp.agents.discovery import Plugin
from pacexp.agents.faults import AgentError
from pacexp.agents.files import files_in, is_code, is_left_out
from pacexp.agents.loading import AgentCode
from pacexp.agents.snapshot import NEIGHBOURS, PARAMETER_FILES, Snapshot
from pacexp.agents.weights import KNOWN_WEIGHTS
from pacexp.base import validation
from pacexp.base.errors import PacexpError
from pacexp.base.files import short_hash
from pacexp.maze.direction import Direction

if TYPE_CHECKING:
    from pacexp.engines.game import View

_EMPTY = inspect.Parameter.empty
_Declared = dict[str, inspect.Parameter]


class Agent(Protocol):
    def act(self, view: "View") -> Direction | None: ...


@dataclass(frozen=True)
class AgentSettings:
    """An agent's checked keys with their defaults, as plain values."""

    parameters: dict[str, Any] = field(default_factory=dict)
    budget: int | None = None
    """None if the agent takes no budget."""
    weights: dict[str, Any] = field(default_factory=dict)
    source_hash: str = ""
    whole_keys: dict[str, bool] = field(default_factory=dict)
    """The keys that take whole numbers, and for each whether its annotation says so."""
    parameter_files: dict[str, str] = field(default_factory=dict)
    """The files that the agent's `Path` parameters name, by their names in a snapshot."""
    outside_modules: dict[str, str] = field(default_factory=dict)
    """The hashes of the user's modules that were imported from outside the snapshot."""


@dataclass(frozen=True)
class AgentSpec:
    """An agent and its keys as the user gave them. It can be sent to another process."""

    plugin: Plugin
    snapshot: Snapshot
    parameters: Mapping[str, Any]
    budget: int | None
    weights: Mapping[str, Any]
    start_seconds: float = math.inf
    move_seconds: float = math.inf
    """How long a program is waited for."""
    sanitized: bool = False
    """Whether a solution in C is built with the address sanitizer."""

    def warnings(self, taken: AgentSettings) -> list[str]:
        """Warnings about the keys that the user gave."""
        warnings = []
        if self.budget is not None and taken.budget is None:
            warnings.append(f"agent {self.plugin.name} takes no budget; it is ignored")
        if self.plugin.kind == "external" and not self.snapshot.hashes:
            warnings.append(
                "agent.command names none of the agent's files, so runs neither keep them nor "
                'notice an edit; list them in "agent.files=[...]"'
            )
        return warnings + self.weight_warnings(taken)

    def weight_warnings(self, taken: AgentSettings) -> list[str]:
        unread = [f"heuristic.{name}" for name in self.weights if name not in taken.weights]
        return [f"agent {self.plugin.name} does not read {', '.join(unread)}"] if unread else []


class AgentFactory:
    """An imported agent with its keys checked, from which each game gets a fresh one."""

    def __init__(self, spec: AgentSpec, code: AgentCode) -> None:
        self.spec, self.plugin, self.code = spec, spec.plugin, code
        self.agent_class = code.agent_class(spec.parameters.get("controller"))
        self._keywords: dict[str, Any] = {}
        self._whole_keys: dict[str, bool] = {}
        self._parameter_files: dict[str, str] = {}
        if not inspect.isclass(self.agent_class) or not hasattr(self.agent_class, "act"):
            raise AgentError(f"agent {self.plugin.name} is not a class with act(self, view)")
        declared = {
            name: parameter.replace(annotation=self._type_of(parameter))
            for name, parameter in inspect.signature(self.agent_class).parameters.items()
            if parameter.kind is not parameter.VAR_POSITIONAL
        }
        budget, weights = self._take_budget(declared), self._take_weights(declared)
        self.settings = AgentSettings(
            self._storable(self._take_parameters(declared)),
            self._storable(budget),
            self._storable(weights),
            spec.snapshot.source_hash,
            self._whole_keys,
            self._parameter_files,
            code.outside_modules,
        )

    def make(self) -> Agent:
        return self.agent_class(**copy.deepcopy(self._keywords))

    def _type_of(self, parameter: inspect.Parameter) -> Any:
        """The parameter's annotation, or else the type of its default."""
        annotation, default = parameter.annotation, parameter.default
        if isinstance(annotation, str):
            module = sys.modules.get(self.agent_class.__module__)
            try:
                annotation = eval(annotation, vars(module))  # as typing.get_type_hints does
            except Exception:
                annotation = _EMPTY
        if annotation is not _EMPTY:
            return annotation
        if default is _EMPTY or default is None:
            return Any
        return validation.SeeminglyWhole if type(default) is int else type(default)

    def _take_budget(self, declared: _Declared) -> int | None:
        """Each `_take` method removes its parameters from `declared`, and returns their values."""
        if (parameter := declared.pop("budget", None)) is None:
            return None
        if (budget := self.spec.budget) is not None:
            self._keywords["budget"] = validation.checked("budget", budget, parameter.annotation)
        elif parameter.default is _EMPTY:
            raise PacexpError(f"agent {self.plugin.name} has no default budget; set budget=N")
        return parameter.default if budget is None else budget

    def _take_weights(self, declared: _Declared) -> dict[str, Any]:
        default = self._default_weights(declared["heuristic"]) if "heuristic" in declared else None
        types = validation.field_types(type(default)) if default else {}
        defaults = {name: getattr(default, name) for name in types}
        values = self._checked("heuristic.", self.spec.weights, KNOWN_WEIGHTS | types, defaults)
        weights = {name: values.get(name, defaults[name]) for name in types}
        if default:
            del declared["heuristic"]
            self._keywords["heuristic"] = type(default)(**weights)
        return weights

    def _default_weights(self, heuristic: inspect.Parameter) -> Any:
        """Without a dataclass as its default or annotation, `heuristic` is like any parameter."""
        if dataclasses.is_dataclass(heuristic.default):
            return heuristic.default
        for kind in (heuristic.annotation, *get_args(heuristic.annotation)):
            if isinstance(kind, type) and dataclasses.is_dataclass(kind):
                try:
                    return kind()
                except TypeError:
                    fix = f"give every weight of {kind.__name__} a default"
                    raise AgentError(f"agent {self.plugin.name}: {fix}") from None
        return None

    def _take_parameters(self, declared: _Declared) -> dict[str, Any]:
        given = dict(self.spec.parameters)
        defaults = {name: p.default for name, p in declared.items() if p.kind is not p.VAR_KEYWORD}
        types = {name: declared[name].annotation for name in defaults}
        if len(defaults) < len(declared):  # the constructor takes any keyword
            types = dict.fromkeys(given, Any) | types
        if "files" not in defaults:  # the key agent.files is for the snapshot
            given.pop("files", None)
        if "budget" not in types:
            refuse_budget_among(given)
        values = self._checked("agent.", given, types, defaults)
        self._keywords |= values
        for name, value in (defaults | values).items():
            if value is _EMPTY:
                fix = f"set agent.{name}=..., or give it a default"
                raise PacexpError(f"agent {self.plugin.name} needs a value; {fix}")
            if self.code.copy and isinstance(value, Path):
                self._keep_path(name, value, self.code.copy.root)
            if self.code.copy and isinstance(value, str | Path):
                self._keep_neighbour(Path(value))
        return defaults | values

    def _checked(
        self, prefix: str, given: Mapping[str, Any], types: dict[str, Any], defaults: dict[str, Any]
    ) -> dict[str, Any]:
        for name, kind in types.items():
            if validation.is_whole(kind):
                self._whole_keys[prefix + name] = kind is not validation.SeeminglyWhole
        # A resume gives every key as it was stored, where a default such as a function is text.
        unusual = {name: v for name, v in defaults.items() if not isinstance(v, int | None)}
        stored = {name: repr(self._storable(value)) for name, value in unusual.items()}
        changed = {name: value for name, value in given.items() if stored.get(name) != repr(value)}
        return validation.checked_all(prefix, changed, types)

    def _keep_path(self, parameter: str, path: Path, root: Path) -> None:
        """A `Path` parameter gets the snapshot's copy of its file or folder, once there is one."""
        start = f"{PARAMETER_FILES}{short_hash(self._storable(path))}/"
        original = Path(os.path.realpath(path))
        if kept := [name for name in self.code.snapshot.hashes if name.startswith(start)]:
            self._keywords[parameter] = root / start / kept[0].removeprefix(start).partition("/")[0]
            self._parameter_files |= dict.fromkeys(kept, "")
        elif not (original.is_relative_to(root) or Path.cwd().is_relative_to(original)):
            is_unwanted = original.is_dir() and is_left_out(original)
            found = {} if is_unwanted else files_in(original, original.parent)
            self._parameter_files |= {start + name: str(file) for name, file in found.items()}

    def _keep_neighbour(self, path: Path) -> None:
        """A key may name a file beside the agent that the agent's source does not name."""
        name, snapshot = NEIGHBOURS + path.as_posix(), self.code.snapshot
        is_below = not (path.is_absolute() or ".." in path.parts)
        if path.as_posix() in snapshot.hashes:
            return
        if name in snapshot.hashes:
            self._parameter_files[name] = ""
        elif is_below and is_code(snapshot.home) and os.path.isfile(snapshot.origin / path):
            self._parameter_files[name] = str(snapshot.origin / path)

    def _storable(self, value: Any) -> Any:
        """`value` as a config file can hold it."""
        if isinstance(value, enum.Enum):
            return value.name
        if isinstance(value, list | tuple):
            return [self._storable(item) for item in value]
        if isinstance(value, dict):
            return {str(key): self._storable(item) for key, item in value.items()}
        is_finite = isinstance(value, float) and math.isfinite(value)
        if value is None or isinstance(value, int) or is_finite:
            return value
        # Neither an address in memory nor the working copy's path is the same in the next run.
        return self.code.as_the_user_knows_it(re.sub(" at 0x[0-9a-fA-F]+>", ">", str(value)))


def refuse_budget_among(agent_keys: Mapping[str, Any]) -> None:
    if "budget" in agent_keys:
        raise PacexpError(f"unknown key 'agent.budget'; write budget={agent_keys['budget']}")
