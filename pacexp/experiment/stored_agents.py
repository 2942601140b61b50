"""Our agents change from release to release, so a study goes on with the copy that it stored."""

from pacexp.agents.discovery import Plugin, shipped_agents
from pacexp.agents.files import source_hash, sources_of
from pacexp.experiment.folder import AGENT, RunFolder


class StoredAgents:
    """One study's copies of shipped agents that have changed since. All its runs play the same."""

    def __init__(self) -> None:
        self._copies: dict[Plugin, Plugin] = {}

    def look_in(self, folder: RunFolder, plugin: Plugin) -> None:
        """`folder` is where the study has `plugin` play; it need not exist yet."""
        if not plugin.is_shipped or plugin in self._copies or not folder.exists():
            return
        played = folder.manifest.agent_hash
        if played == source_hash(sources_of(shipped_agents()[plugin.name])):
            return
        for name in (plugin.name, f"{plugin.name}.py"):
            copy = folder.path / AGENT / name
            if copy.exists() and source_hash(sources_of(copy)) == played:
                self._copies[plugin] = Plugin(plugin.name, path=copy)

    def gather_in(self, folder: RunFolder) -> None:
        """Copy them to `folder` and play those, where the folders that they came from may move."""
        for plugin, copy in self._copies.items():
            assert copy.path
            folder.store_sources(sources_of(copy.path))
            self._copies[plugin] = Plugin(copy.name, path=folder.path / AGENT / copy.path.name)

    def to_play(self, plugin: Plugin) -> Plugin:
        return self._copies.get(plugin, plugin)

    @property
    def warnings(self) -> list[str]:
        return [
            f"agent {copy.name} has changed since these games began, so they go on with its copy "
            f"in {copy.path}; to play the new one, leave out resume="
            for copy in self._copies.values()
        ]
