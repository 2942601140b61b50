"""Turns a composed config into a checked job."""

import dataclasses
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from omegaconf import DictConfig

from pacexp.agents.discovery import Plugin, find_plugin
from pacexp.agents.recipe import KNOWN_WEIGHTS, AgentChoice
from pacexp.base import validation
from pacexp.base.errors import PacexpError
from pacexp.cli.composer import plain
from pacexp.cli.schema import GROUPS, Root, read_root, section
from pacexp.engines.registry import check_playable, make_rules
from pacexp.engines.rules import Rules
from pacexp.experiment.job import Job
from pacexp.maze.generate import Generated, generate
from pacexp.maze.series import Series, load_series, read_series
from pacexp.tracking.address import without_password


@dataclass(frozen=True)
class Plan:
    """Checked in all but the agent's own keys, for which the agent must be imported."""

    root: Root
    job: Job
    maze: dict[str, Any]
    preset: str

    @property
    def warnings(self) -> list[str]:
        return [warning for layout in self.job.series for warning in layout.warnings]

    def resolved(self, agent: Mapping[str, Any]) -> dict[str, Any]:
        """The config with every default filled in; `agent` is the recipe's settings."""
        job, plugin = self.job, self.job.agent.plugin
        config = {
            "agent": {"plugin": plugin.name, **agent["parameters"]},
            "engine": {"name": job.rules.name, **dataclasses.asdict(job.rules)},
            "ghosts": {"team": job.team},
            "maze": self.maze,
            "heuristic": {"preset": self.preset, **agent["weights"]},
            **root_values(self.root),
        }
        del config["tune"], config["tournament"]
        return config | {"budget": agent["budget"], "games": len(job.seeds)}


def make_plan(config: DictConfig, hydra: Any = None, plugin: Plugin | None = None) -> Plan:
    """`hydra` is the `hydra` node, for a job's config, which lacks it; `plugin` beats `agent`."""
    runtime = (hydra or config.hydra).runtime
    values, home = plain(config), Path(runtime.cwd)
    root = read_root(values)
    agent, engine, ghosts, maze, weights = (section(values, name) for name in GROUPS[:5])

    team = validation.checked_all("ghosts.", ghosts, {"team": str}).get("team", "course")
    rules = make_rules(str(engine.pop("name", runtime.choices.engine)), team, engine)
    series, maze = _read_maze(maze, rules, home)
    check_playable(rules, series)

    # A preset that is named like a plugin need not name it again.
    named = str(agent.pop("plugin", runtime.choices.agent))
    plugin = plugin or find_plugin(named, home)
    if plugin.is_shipped:
        validation.checked_all("heuristic.", weights, KNOWN_WEIGHTS)
    choice = AgentChoice(plugin, agent, root.budget, weights)
    job = Job(choice, rules, team, series, root.game_seeds(), root.time_limit_ms, root.marks)
    return Plan(root, job, maze, str(runtime.choices.heuristic))


def root_values(root: Root) -> dict[str, Any]:
    values = dataclasses.asdict(root)
    values["tracking"]["uri"] = root.tracking.uri and without_password(root.tracking.uri)
    return values


def _read_maze(keys: dict[str, Any], rules: Rules, home: Path) -> tuple[Series, dict[str, Any]]:
    """The series, and the maze's keys with their defaults."""
    name = keys.pop("name", None)
    if name == "generated":
        generated = validation.build(Generated, "maze.", keys)
        return generate(generated), {"name": name, **dataclasses.asdict(generated)}
    if stray := keys.keys() & validation.field_types(Generated):
        raise PacexpError(f"maze.{stray.pop()} is for generated mazes only; add maze=generated")
    if path := validation.checked_all("maze.", keys, {"path": str | None}).get("path"):
        path = Path(os.path.abspath(home / os.path.expanduser(path)))
        return read_series(path), {"name": path.name, "path": str(path)}
    if name == "file":
        raise PacexpError("maze=file needs a path; write maze=PATH")
    name = str(name or rules.default_maze)
    return load_series(name), {"name": name}
