"""Makes a `Job` from composed keys: it reads the mazes, and takes a snapshot of the agent."""

import contextlib
import dataclasses
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pacexp.agents.discovery import Plugin, find_plugin
from pacexp.agents.faults import check_is_berkeley
from pacexp.agents.files import is_java
from pacexp.agents.programs.classpath import Classpath
from pacexp.agents.programs.external import command_and_files
from pacexp.agents.programs.java_sources import java_agent_in
from pacexp.agents.programs.melbourne.state import check_can_play
from pacexp.agents.snapshot import Snapshot
from pacexp.base import messages, validation
from pacexp.base.errors import PacexpError
from pacexp.engines.checks import make_rules, playable_series
from pacexp.engines.rules import Rules
from pacexp.maze.generate import Generated, generate
from pacexp.maze.series import Series, load_series, read_series
from pacexp.maze.tile_graph import one_node_a_tile
from pacexp.maze.tiles import TileMap
from pacexp.runs.folder import RunFolder
from pacexp.runs.games.mazes import MAZES, stored_mazes
from pacexp.runs.job import Job, Setup, spec_of
from pacexp.runs.schema import STUDY_KEYS, RunConfig, read_root, section

Agent = tuple[Plugin, Snapshot]
_OF_STUDIES = (*STUDY_KEYS, "tournament")


class JobMaker:
    """Reads each agent and each maze once, so that all jobs of a study get the same version."""

    def __init__(self, stored: Mapping[str, Agent] | None = None) -> None:
        """`stored` has agents that play in place of today's files, by their paths or modules."""
        self._stored = stored or {}
        self._agents: dict[str, Agent] = {}
        self._mazes: dict[str, tuple[Series, dict[str, Any]]] = {}

    def make(
        self,
        keys: Mapping[str, Any],
        name: str,
        labels: Mapping[str, str] | None = None,
        agent: Agent | None = None,
        classpath: Classpath | None = None,
    ) -> Job:
        """A Java agent's `classpath` must fit the rules, and has the mazes."""
        root, agent_keys = read_root(keys), section(keys, "agent")
        plugin, snapshot = agent or self.agent(agent_keys)
        if plugin.kind == "java":
            classpath = classpath or Classpath.in_keys(agent_keys)
        ghosts = validation.checked_all("ghosts.", section(keys, "ghosts"), {"team": str})
        team, engine = ghosts.get("team", "course"), section(keys, "engine")
        rules = make_rules(str(engine.pop("name")), team, engine)
        team = rules.team(team)
        if snapshot.is_for_berkeley:
            check_is_berkeley(rules.name)
        series, maze = self._playable_mazes(section(keys, "maze"), rules, team, classpath)
        if plugin.kind == "c":
            check_can_play(rules, (one_node_a_tile(x) for x in series if isinstance(x, TileMap)))
        seeds = root.game_seeds(rules.name)
        config = {
            "agent": agent_keys | {"plugin": plugin.name},
            "engine": {"name": rules.name, **dataclasses.asdict(rules)},
            "ghosts": {"team": team},
            "maze": maze,
            "heuristic": section(keys, "heuristic"),
            **{key: value for key, value in root.storable().items() if key not in _OF_STUDIES},
            "games": len(seeds),
        }
        setup = Setup(rules, team, series, seeds, root.time_limit_ms, root.marks)
        job = Job(name, config, setup, spec_of(config, plugin, snapshot), labels=labels or {})
        return with_patience(job, root)

    def remake(self, job: Job, keys: Mapping[str, Any], agent: Agent | None = None) -> Job:
        """Like `make`. The new job plays the copies of `job`, unless its keys name other files."""
        self._mazes[_maze_id(job.config["maze"])] = job.setup.series, job.config["maze"]
        if agent is None and _names_the_same_files(keys["agent"], job):
            agent = _named_after_its_class((job.agent.plugin, job.agent.snapshot), keys["agent"])
        return self.make(keys, job.name, job.labels, agent)

    def agent(self, keys: Mapping[str, Any]) -> Agent:
        """The agent that the `agent.*` keys name."""
        if (key := _agent_id(keys)) not in self._agents:
            plugin = find_plugin(str(keys["plugin"]), Path.cwd())
            stored = self._stored.get(place_of(plugin))
            agent = stored or (plugin, snapshot_of(plugin, keys))
            self._agents[key] = _named_after_its_class(agent, keys)
        return self._agents[key]

    def _playable_mazes(
        self, keys: dict[str, Any], rules: Rules, team: str, classpath: Classpath | None
    ) -> tuple[Series, dict[str, Any]]:
        if classpath:
            classpath.check_rules(rules, team)
        if not (keys.get("name") or keys.get("path")):
            if classpath:
                keys["path"] = str(classpath.needed_mazes())
            else:
                keys["name"] = rules.default_maze
        if (key := _maze_id(keys)) not in self._mazes:
            self._mazes[key] = _read_mazes(keys)
        series, maze = self._mazes[key]
        if classpath:
            classpath.check_mazes(series)
        series = playable_series(rules, series)
        for layout in series:
            for warning in layout.warnings:
                messages.warn_once(warning)
        return series, maze


def with_patience(job: Job, root: RunConfig) -> Job:
    """Two of a tournament's limits also say how long any run waits for a program."""
    limits = root.tournament
    agent = dataclasses.replace(
        job.agent, start_seconds=limits.import_seconds, move_seconds=limits.move_seconds
    )
    return dataclasses.replace(job, agent=agent)


def snapshot_of(plugin: Plugin, keys: Mapping[str, Any]) -> Snapshot:
    """A program whose keys are wrong gets what can be found. Its worker will say what is wrong."""
    if not plugin.is_program or (plugin.path and not is_java(plugin.path.name)):
        return Snapshot.of(plugin, keys)
    paths = [plugin.path] if plugin.path else []
    with contextlib.suppress(PacexpError):
        if plugin.path:
            paths = [s.path for s in java_agent_in(plugin.path, keys.get("controller")).sources]
        elif plugin.kind == "external":
            paths = command_and_files(keys)[1]
        elif classpath := Classpath.in_keys(keys):
            paths = classpath.files()
    if plugin.path:
        root = plugin.path.parent
        named = {path.relative_to(root).as_posix(): path for path in paths}
        return Snapshot.take(root, plugin.path.name, named)
    return Snapshot.of_program(paths)


def place_of(plugin: Plugin) -> str:
    return plugin.module or str(plugin.path or "")


def _names_the_same_files(keys: Mapping[str, Any], job: Job) -> bool:
    before = job.keys()["agent"]
    if job.agent.snapshot.is_for_berkeley:  # the job's copy of that file holds all its classes
        before["controller"] = keys.get("controller")
    return _agent_id(keys) == _agent_id(before)


def _named_after_its_class(agent: Agent, keys: Mapping[str, Any]) -> Agent:
    """A file for Berkeley's projects holds several agents, and each goes by its class's name."""
    plugin, snapshot = agent
    if not (snapshot.is_for_berkeley and keys.get("controller")):
        return agent
    return dataclasses.replace(plugin, name=str(keys["controller"])), snapshot


def _agent_id(keys: Mapping[str, Any]) -> str:
    return str([keys.get(key) for key in ("plugin", "files", "command", "classpath", "controller")])


def _maze_id(keys: Mapping[str, Any]) -> str:
    return str(sorted((key, value) for key, value in keys.items() if value is not None))


def _read_mazes(keys: dict[str, Any]) -> tuple[Series, dict[str, Any]]:
    """The series, and the keys under `maze` with their defaults."""
    name = keys.pop("name", None)
    if name == "generated":
        generated = validation.build(Generated, "maze.", keys)
        return generate(generated), {"name": name, **dataclasses.asdict(generated)}
    if stray := keys.keys() & validation.field_types(Generated):
        raise PacexpError(f"maze.{stray.pop()} is for generated mazes only; add maze=generated")
    if path := validation.checked_all("maze.", keys, {"path": str | None}).get("path"):
        path = Path(os.path.abspath(os.path.expanduser(path)))
        run = RunFolder(path.parent)
        if path.name == MAZES and run.is_readable():  # a run's copies keep their first names
            with contextlib.suppress(PacexpError):
                name = run.manifest.config["maze"]["name"]
                return stored_mazes(path, run.manifest), {"name": name, "path": str(path)}
        return read_series(path), {"name": path.name, "path": str(path)}
    if name == "file":
        raise PacexpError("maze=file needs a path; write maze=PATH")
    return load_series(str(name)), {"name": str(name)}
