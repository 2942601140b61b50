"""A job is one question: this agent, with these keys, on this engine and maze, over these seeds."""

import copy
import dataclasses
import functools
import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pacexp.agents.discovery import Plugin
from pacexp.agents.factory import AgentSettings, AgentSpec
from pacexp.agents.files import is_code
from pacexp.agents.snapshot import Snapshot, home_of_module
from pacexp.base.errors import PacexpError
from pacexp.engines.checks import make_rules
from pacexp.engines.rules import Rules
from pacexp.maze.series import Series, series_hash
from pacexp.runs.games.mazes import stored_mazes
from pacexp.runs.manifest import Manifest
from pacexp.runs.schema import seeds_of

if TYPE_CHECKING:
    from pacexp.engines.arena import Arena

COURSE_MOVE_MS = 40.0  # a later move is counted as late, unless the run sets a limit of its own


@dataclass(frozen=True)
class Setup:
    """The games to be played, whoever plays them."""

    rules: Rules
    team: str
    series: Series
    seeds: Sequence[int]
    time_limit_ms: float | None = None
    """A move that takes longer than this is ignored."""
    marks: bool = False
    """Whether replays keep what the agent draws on the maze."""

    @functools.cached_property
    def maze_hash(self) -> str:
        return series_hash(self.series)

    def arena(self) -> "Arena":
        from pacexp.engines.arena import arena_for  # numba is slow to import

        return arena_for(self.rules, self.team, self.series)


@dataclass(frozen=True)
class Job:
    """A job is sent to workers, and is stored as the `Manifest` of its run."""

    name: str
    config: dict[str, Any]
    """All its keys, nested as in conf/."""
    setup: Setup
    agent: AgentSpec
    settings: AgentSettings | None = None
    """The agent's keys with their defaults. This is None until a worker has checked them."""
    labels: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """The values of its study's swept keys, as they were typed."""

    def with_settings(self, settings: AgentSettings) -> "Job":
        """Add the agent's defaults to the config, and the files that they name to the snapshot."""
        config = self.config | {
            "agent": {"plugin": self.agent.plugin.name, **settings.parameters},
            "heuristic": {"preset": self.config["heuristic"]["preset"], **settings.weights},
            "budget": settings.budget,
        }
        snapshot = self.agent.snapshot.with_parameter_files(settings.parameter_files)
        return dataclasses.replace(self.with_snapshot(snapshot), config=config, settings=settings)

    def with_snapshot(self, snapshot: Snapshot) -> "Job":
        return dataclasses.replace(self, agent=dataclasses.replace(self.agent, snapshot=snapshot))

    def keys(self) -> dict[str, Any]:
        """A copy of its config, from which a similar job can be made."""
        keys = copy.deepcopy(self.config)
        keys["agent"] |= copy.deepcopy(dict(self.agent.parameters))
        return keys

    def manifest(self, parent: str | None = None) -> Manifest:
        plugin, snapshot, settings = self.agent.plugin, self.agent.snapshot, self.settings
        main = plugin.main and plugin.main.relative_to(snapshot.origin).as_posix()
        entry = {"home": snapshot.home, "module": plugin.module, "main": main}
        return Manifest(
            kind="run",
            name=self.name,
            config=self.config,
            parent=parent,
            labels=dict(self.labels) or None,
            maze_hash=self.setup.maze_hash,
            agent_kind=None if plugin.kind == "python" else plugin.kind,
            agent_entry=entry | {"class": plugin.class_name},
            agent_hash=self._agent_hash(settings) if settings else None,
            agent_folder=str(snapshot.origin),
            agent_files=dict(snapshot.hashes),
            agent_links=dict(snapshot.linked) or None,
            outside_modules=(settings and settings.outside_modules) or None,
            rules_version=self.setup.rules.version,
            identity=self._identity(settings) if settings else None,
        )

    @classmethod
    def read(cls, manifest: Manifest, agent_folder: Path, maze_folder: Path) -> "Job":
        """The job that `manifest` describes, with the copies that lie in these two folders."""
        config = manifest.config
        rules, team = dict(config["engine"]), config["ghosts"]["team"]
        setup = Setup(
            make_rules(rules.pop("name"), team, rules),
            team,
            stored_mazes(maze_folder, manifest),
            seeds_of(config),
            config["time_limit_ms"],
            config["marks"],
        )
        agent, settings = spec_of(config, *stored_agent(manifest, agent_folder)), None
        if manifest.identity:
            source = manifest.identity["agent's source"]
            given = dict(agent.parameters), agent.budget, dict(agent.weights)
            settings = AgentSettings(*given, source, outside_modules=manifest.outside_modules or {})
        return cls(manifest.name, config, setup, agent, settings, manifest.labels or {})

    def _agent_hash(self, settings: AgentSettings) -> str:
        """The hash of the agent's source, joined with those of its data and its other modules."""
        snapshot = self.agent.snapshot
        data = {} if self.agent.plugin.is_program else snapshot.own_hashes
        top = f"{snapshot.home}/"  # renaming the agent's folder makes no new version of it
        parts = [f"{n.removeprefix(top)} {data[n]}" for n in sorted(data) if not is_code(n)]
        parts += sorted(settings.outside_modules.values())
        text = "\n".join([settings.source_hash, *parts]).encode(errors="replace")
        return hashlib.sha256(text).hexdigest() if parts else settings.source_hash

    def _identity(self, settings: AgentSettings) -> dict[str, Any]:
        """The settings that decide the games, by the names that a refused resume gives them."""
        setup = self.setup
        return {
            "agent": self.agent.plugin.name,
            "agent's source": settings.source_hash,
            "agent.* settings": settings.parameters,
            "budget": settings.budget,
            "heuristic": settings.weights,
            "engine": [setup.rules.name, setup.rules.version],
            "engine.* settings": dataclasses.asdict(setup.rules),
            "ghost team": setup.team,
            "maze": setup.maze_hash,
            "time limit": setup.time_limit_ms,
        }


def spec_of(config: Mapping[str, Any], plugin: Plugin, snapshot: Snapshot) -> AgentSpec:
    parameters = {key: value for key, value in config["agent"].items() if key != "plugin"}
    weights = {key: value for key, value in config["heuristic"].items() if key != "preset"}
    return AgentSpec(plugin, snapshot, parameters, config["budget"], weights)


def stored_agent(manifest: Manifest, folder: Path) -> tuple[Plugin, Snapshot]:
    """The agent that a run has played, whose copy is in `folder`."""
    if (entry := manifest.agent_entry) is None:
        raise PacexpError(f"{folder} has no copy of its agent; repeat its first command")
    origin, home = Path(manifest.agent_folder or folder), str(entry["home"])
    plugin = Plugin(
        str(manifest.config["agent"]["plugin"]),
        origin / home if home and not entry["module"] else None,
        entry["module"],
        manifest.agent_kind or "python",
        origin / entry["main"] if entry["main"] else None,
        entry["class"],
    )
    if plugin.is_ours:  # pacexp may be installed elsewhere by now
        origin = home_of_module(plugin).parent
    files = manifest.agent_files or {}, manifest.agent_links or {}
    return plugin, Snapshot(origin, folder, home, *files)
