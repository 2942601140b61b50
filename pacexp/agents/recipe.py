"""Matches settings to an agent's constructor, which is the schema of `agent.*`."""

import copy
import dataclasses
import enum
import inspect
import math
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, Protocol, get_args

from pacexp.agents.discovery import Plugin
from pacexp.agents.faults import AgentError
from pacexp.agents.loading import load
from pacexp.agents.weights import MazeWeights, PlannerWeights, StateWeights
from pacexp.base import validation
from pacexp.base.errors import PacexpError
from pacexp.maze.direction import Direction

if TYPE_CHECKING:
    from pacexp.engines.game import View

_SHIPPED = (StateWeights, MazeWeights, PlannerWeights)
KNOWN_WEIGHTS = {
    k: kind for shipped in _SHIPPED for k, kind in validation.field_types(shipped).items()
}
_EMPTY = inspect.Parameter.empty


class Agent(Protocol):
    def act(self, view: "View") -> Direction | None: ...


@dataclass(frozen=True)
class AgentChoice:
    """An agent and its settings as the user gave them. It can be sent to another process."""

    plugin: Plugin
    parameters: Mapping[str, Any] = field(default_factory=dict)
    budget: int | None = None
    weights: Mapping[str, Any] = field(default_factory=dict)


class Recipe:
    """An imported agent with its settings checked, from which each game gets a fresh one."""

    def __init__(self, choice: AgentChoice) -> None:
        self.plugin = choice.plugin
        self.loaded = load(choice.plugin)
        self.warnings: list[str] = []
        self._keywords: dict[str, Any] = {}
        declared = self._declared()
        self.budget = self._take_budget(choice.budget, declared.pop("budget", None))
        self.weights = self._take_weights(choice.weights, declared.pop("heuristic", None))
        self.parameters = self._take_parameters(choice.parameters, declared)

    @property
    def settings(self) -> dict[str, Any]:
        """All that decides how the agent plays, defaults included, as plain values."""
        return {
            "parameters": self.parameters,
            "budget": _plain(self.budget),
            "weights": _plain(self.weights),
            "source_hash": self.loaded.source_hash,
        }

    def make(self) -> Agent:
        return self.loaded.agent_class(**copy.deepcopy(self._keywords))

    def _declared(self) -> dict[str, inspect.Parameter]:
        agent_class = self.loaded.agent_class
        if not inspect.isclass(agent_class) or not hasattr(agent_class, "act"):
            raise AgentError(f"agent {self.plugin.name} is not a class with act(self, view)")
        return {
            name: parameter.replace(annotation=self._type_of(parameter))
            for name, parameter in inspect.signature(agent_class).parameters.items()
            if parameter.kind is not parameter.VAR_POSITIONAL
        }

    def _type_of(self, parameter: inspect.Parameter) -> Any:
        """Its annotation, or else its default's type."""
        annotation, default = parameter.annotation, parameter.default
        if isinstance(annotation, str):
            module = sys.modules.get(self.loaded.agent_class.__module__)
            try:
                annotation = eval(annotation, vars(module))  # as typing.get_type_hints does
            except Exception:
                annotation = _EMPTY
        if annotation is not _EMPTY:
            return annotation
        if default is _EMPTY or default is None:
            return Any
        return int | float if type(default) is int else type(default)

    def _take_budget(self, budget: int | None, declared: inspect.Parameter | None) -> int | None:
        if declared is None:
            if budget is not None:
                self.warnings.append(f"agent {self.plugin.name} takes no budget; it is ignored")
            return None
        if budget is not None:
            self._keywords["budget"] = validation.checked("budget", budget, declared.annotation)
        elif declared.default is _EMPTY:
            raise PacexpError(f"agent {self.plugin.name} has no default budget; set budget=N")
        return declared.default if budget is None else budget

    def _take_weights(
        self, given: Mapping[str, Any], declared: inspect.Parameter | None
    ) -> dict[str, Any]:
        default = self._default_weights(declared) if declared else SimpleNamespace()
        if dataclasses.is_dataclass(default):
            types = validation.field_types(type(default))
        else:
            types = {name: KNOWN_WEIGHTS[name] for name in vars(default)}
        values = validation.checked_all("heuristic.", given, KNOWN_WEIGHTS | types)
        if unread := ", ".join(f"heuristic.{name}" for name in values if name not in types):
            self.warnings.append(f"agent {self.plugin.name} does not read {unread}")
        weights = {name: values.get(name, getattr(default, name)) for name in types}
        if declared:
            self._keywords["heuristic"] = type(default)(**weights)
        return weights

    def _default_weights(self, declared: inspect.Parameter) -> Any:
        """The parameter's default, or its dataclass's; failing both, every weight that we know."""
        if dataclasses.is_dataclass(declared.default):
            return declared.default
        for kind in (declared.annotation, *get_args(declared.annotation)):
            if isinstance(kind, type) and dataclasses.is_dataclass(kind):
                try:
                    return kind()
                except TypeError:
                    raise AgentError(
                        f"agent {self.plugin.name}: give every weight of {kind.__name__} a default"
                    ) from None
        return SimpleNamespace(**vars(StateWeights()), **vars(MazeWeights()))

    def _take_parameters(
        self, given: Mapping[str, Any], declared: dict[str, inspect.Parameter]
    ) -> dict[str, Any]:
        named = {name: p for name, p in declared.items() if p.kind is not p.VAR_KEYWORD}
        types = {name: parameter.annotation for name, parameter in named.items()}
        if len(named) < len(declared):
            types = dict.fromkeys(given, Any) | types
        if "budget" in given and "budget" not in types:
            raise PacexpError(f"unknown key 'agent.budget'; write budget={given['budget']}")
        values = validation.checked_all("agent.", given, types)
        for name, parameter in named.items():
            if name not in values and parameter.default is _EMPTY:
                raise PacexpError(f"agent {self.plugin.name} needs a value; set agent.{name}=...")
        self._keywords |= values
        resolved = {name: parameter.default for name, parameter in named.items()} | values
        return {name: _plain(value) for name, value in resolved.items()}


def _plain(value: Any) -> Any:
    """A value as a config file can hold it."""
    if isinstance(value, enum.Enum):
        return value.name
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    if value is None or isinstance(value, bool | int | float | str):
        return value
    return re.sub(" at 0x[0-9a-fA-F]+", "", str(value))  # an address would differ from run to run
