"""Turns a composed config into checked values: the games to play, and the agent to play them."""

import dataclasses
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pacexp.agents.discovery import Plugin, find_plugin
from pacexp.agents.factory import AgentSettings, AgentSpec
from pacexp.agents.programs.classpath import Classpath
from pacexp.agents.weights import KNOWN_WEIGHTS
from pacexp.base import validation
from pacexp.base.errors import PacexpError
from pacexp.config.composer import Config, config_errors
from pacexp.config.schema import RunConfig
from pacexp.config.shown_defaults import shown_defaults
from pacexp.engines.checks import check_playable, make_rules
from pacexp.engines.registry import ENGINES
from pacexp.engines.rules import Rules
from pacexp.maze.generate import Generated, generate
from pacexp.maze.series import Series, load_series, read_series, series_hash
from pacexp.runs.folder import RunFolder
from pacexp.runs.games.replay import MAZES, as_before_storing
from pacexp.runs.job import Setup


@dataclass(frozen=True)
class Plan:
    """All of a config but its agent."""

    root: RunConfig
    setup: Setup
    maze: dict[str, Any]
    """The keys under `maze`, with their defaults."""

    @property
    def warnings(self) -> list[str]:
        return [warning for layout in self.setup.series for warning in layout.warnings]

    def resolved(self) -> dict[str, Any]:
        """Its keys with every default filled in, but for those that only larger studies have."""
        rules, root = self.setup.rules, self.root.storable()
        del root["tune"], root["tournament"], root["metric"], root["max_games"]
        return {
            "engine": {"name": rules.name, **dataclasses.asdict(rules)},
            "ghosts": {"team": self.setup.team},
            "maze": self.maze,
            **root,
            "games": len(self.setup.seeds),
        }

    def resolved_with(self, agent: AgentSpec, settings: AgentSettings) -> dict[str, Any]:
        """The same with an agent's keys: the config that a run stores."""
        shared = self.resolved()
        groups = {name: shared.pop(name) for name in ("engine", "ghosts", "maze")}
        return {
            "agent": {"plugin": agent.plugin.name, **settings.parameters},
            **groups,
            "heuristic": {"preset": agent.preset, **settings.weights},
            **shared,
            "budget": settings.budget,
        }

    def of_one_game(self) -> "Plan":
        if self.root.games not in (None, 1):
            raise PacexpError("this command shows one game; drop games= and choose it with seed=")
        setup = dataclasses.replace(self.setup, seeds=self.setup.seeds[:1])
        return dataclasses.replace(self, setup=setup)


def make_plan(config: Config, classpath: Classpath | None = None) -> Plan:
    """A Java agent's `classpath` must fit the rules, and has the mazes. A tournament gives one."""
    root, engine = config.root, config.section("engine")
    ghosts = validation.checked_all("ghosts.", config.section("ghosts"), {"team": str})
    team = ghosts.get("team", "course")
    name = chosen_engine(config)
    engine.pop("name", None)
    with config_errors():
        defaults = shown_defaults("engine", name) if name in ENGINES else {}
    rules = make_rules(name, team, defaults | engine)
    maze_keys = config.section("maze")
    if classpath := classpath or java_classpath(config):
        classpath.check_rules(rules, team)
        if not (maze_keys.get("name") or maze_keys.get("path")):
            maze_keys["path"] = str(classpath.needed_mazes())
    series, maze = _read_maze(maze_keys, rules, config.home)
    if classpath:
        classpath.check_mazes(series)
    check_playable(rules, series)
    setup = Setup(rules, team, series, root.game_seeds(name), root.time_limit_ms, root.marks)
    return Plan(root, setup, maze)


def java_classpath(config: Config) -> Classpath | None:
    """A user's Python agent may have a key of that name, for its own ends."""
    keys = config.section("agent")
    is_javas = "classpath" in keys and chosen_plugin(config).kind == "java"
    return Classpath.in_keys(keys) if is_javas else None


def chosen_engine(config: Config) -> str:
    return str(config.section("engine").get("name", config.choice("engine")))


def chosen_plugin(config: Config) -> Plugin:
    # A preset that is named like a plugin need not name it again.
    named = config.section("agent").get("plugin", config.choice("agent"))
    return find_plugin(str(named), config.home)


def read_agent(config: Config, plugin: Plugin) -> AgentSpec:
    """`plugin` with the config's keys for it. To check most of them, it must be imported."""
    parameters, weights = config.section("agent"), config.section("heuristic")
    parameters.pop("plugin", None)
    if plugin.is_shipped:
        validation.checked_all("heuristic.", weights, KNOWN_WEIGHTS)
        with config_errors():
            parameters = shown_defaults("agent", plugin.name) | parameters
    root, preset = config.root, config.choice("heuristic")
    patience = root.tournament.import_seconds, root.tournament.move_seconds
    return AgentSpec(plugin, parameters, root.budget, weights, preset, *patience)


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
        series, name = read_series(path), path.name
        if run := _run_that_stored(path):
            series = as_before_storing(series)
            if series_hash(series) == run.manifest.maze_hash:
                name = run.manifest.config["maze"]["name"]
        return series, {"name": name, "path": str(path)}
    if name == "file":
        raise PacexpError("maze=file needs a path; write maze=PATH")
    name = str(name or rules.default_maze)
    return load_series(name), {"name": name}


def _run_that_stored(mazes: Path) -> RunFolder | None:
    """`mazes` is a folder of them, or one file."""
    folder = mazes.parent if mazes.is_file() else mazes
    run = RunFolder(folder.parent)
    return run if folder.name == MAZES and run.is_readable() else None
