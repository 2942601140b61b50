"""Agents change, so a study that goes on may have to play the copy that it stored."""

from pathlib import Path

from pacexp.agents.discovery import Plugin, shipped_agents
from pacexp.agents.files import AgentFiles, is_java, source_hash, sources_of
from pacexp.runs.folder import AGENT, RunFolder


class StoredAgents:
    """One study's copies of agents that have changed since. All its runs play the same.

    Those of users count only `with_users`: a command that names one means the file as it is now.
    """

    def __init__(self, with_users: bool = False) -> None:
        self._with_users = with_users
        self._copies: dict[Plugin, Plugin] = {}

    def look_in(self, folder: RunFolder, plugin: Plugin) -> None:
        """`folder` is where the study has `plugin` play; it need not exist yet."""
        if plugin in self._copies or not folder.exists():
            return
        path = plugin.path if self._with_users else None
        if plugin.is_shipped:
            path = shipped_agents()[plugin.name]
        if path and not has_played(folder, path) and (copy := _whole_copy(folder, plugin)):
            self._copies[plugin] = copy

    def gather_in(self, folder: RunFolder) -> None:
        """Copy them to `folder` and play those, where the folders that they came from may move."""
        for plugin, copy in self._copies.items():
            assert copy.path
            folder.store_sources(sources_of(copy.path))
            self._copies[plugin] = Plugin(copy.name, path=folder.path / AGENT / copy.path.name)

    def to_play(self, plugin: Plugin, job: RunFolder | None = None) -> Plugin:
        """A `job` that has begun plays its own copy, which has the data that it has read."""
        if plugin in self._copies and job and job.exists():
            return _whole_copy(job, plugin) or self._copies[plugin]
        return self._copies.get(plugin, plugin)

    @property
    def warnings(self) -> list[str]:
        return [
            f"agent {copy.name} has changed since these games began, so they go on with its copy "
            f"in {copy.path}; to play the new one, leave out resume="
            for copy in self._copies.values()
        ]


def stored_copy(run: RunFolder, name: str) -> Path | None:
    """The file or folder in the run's `agent`."""
    return next(filter(Path.exists, places_in(run.path / AGENT, name)), None)


def places_in(folder: Path, name: str) -> list[Path]:
    """Where the agent of that name may be."""
    return [folder / f"{name}{ending}" for ending in (".py", "", ".java")]


def played_by_its_keys(run: RunFolder) -> bool:
    """Whether it was `agent=external` or `agent=java`, whose keys say where the program is."""
    kind, has_sources = run.manifest.agent_kind, any(map(is_java, run.manifest.agent_files or ()))
    return kind == "external" or (kind == "java" and not has_sources)


def _whole_copy(run: RunFolder, plugin: Plugin) -> Plugin | None:
    copy = stored_copy(run, plugin.name)
    return Plugin.at(copy, plugin.name) if copy and has_played(run, copy) else None


def has_played(run: RunFolder, agent: Path) -> bool:
    manifest, sources = run.manifest, sources_of(agent)
    if manifest.agent_hash == source_hash(sources):
        return True
    files = manifest.agent_files or {}
    return sources.keys() <= files.keys() and not AgentFiles(agent.parent, files).changed()
