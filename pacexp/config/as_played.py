"""What to give as `agent=` and `maze=` for those that a run has played.

The original is named while it is unchanged, since it reads better; otherwise the run's copy.
"""

import contextlib
from pathlib import Path

from pacexp.agents.discovery import all_plugins, shipped_agents
from pacexp.agents.files import AgentFiles
from pacexp.agents.programs.classpath import Classpath
from pacexp.agents.programs.external import command_and_files
from pacexp.agents.programs.program import hash_of
from pacexp.base.errors import PacexpError
from pacexp.maze.series import read_series, series_hash
from pacexp.runs.folder import RunFolder
from pacexp.runs.games.replay import MAZES
from pacexp.runs.privacy import has_submissions
from pacexp.runs.stored_agents import has_played, places_in, played_by_its_keys, stored_copy


def agent_as_played(run: RunFolder, notes: list[str]) -> str:
    manifest = run.manifest
    name, root = str(manifest.config["agent"]["plugin"]), manifest.agent_folder
    if has_submissions(run):
        raise PacexpError(
            f"{run.path} is a student's submission, which is confined only in its tournament; "
            "rerun that, or add agent=PATH to play code that you trust"
        )
    if played_by_its_keys(run):
        _check_is_the_same_program(run, name)
        return name
    known = [plugin for plugin in all_plugins(Path.cwd()) if plugin.name == name]
    if len(known) == 1:
        path = shipped_agents()[name] if known[0].is_shipped else known[0].path
        if has_played(run, path) if path else _is_installed_as_it_was(run):
            return name
    for path in places_in(Path(root), name) if root else ():
        if path.exists() and has_played(run, path):
            return str(path)
    copy = stored_copy(run, name)
    if not (copy and has_played(run, copy)):
        raise PacexpError(f"{run.path} has no whole copy of agent {name}; add agent=NAME or a path")
    notes.append(f"Agent {name} has changed or gone since, so its stored copy plays.")
    return str(copy)


def _check_is_the_same_program(run: RunFolder, name: str) -> None:
    """Its keys name its files, so the run's copy cannot stand in for them."""
    keys = run.manifest.config["agent"]
    with contextlib.suppress(PacexpError):
        if name == "java":
            files = AgentFiles.at(Classpath(keys["classpath"]).files())
        else:
            files = command_and_files(keys)[1]
        if hash_of(files) == run.manifest.agent_hash:
            return
    raise PacexpError(
        f"the program that {run.path} played has changed, or is not found from this folder; "
        f"restore it from that run's agent folder, or add agent={name} to play it as it is now"
    )


def _is_installed_as_it_was(run: RunFolder) -> bool:
    root, files = run.manifest.agent_folder, run.manifest.agent_files
    return bool(root and files and not AgentFiles(Path(root), files).changed())


def maze_as_played(run: RunFolder, notes: list[str]) -> str | None:
    """None for one that is no file."""
    maze, stored = run.manifest.config["maze"], run.path / MAZES
    if not maze.get("path"):
        return None
    if _holds_its_mazes(Path(maze["path"]), run):
        return str(maze["path"])
    if not _holds_its_mazes(stored, run):
        raise PacexpError(f"the mazes in {stored} are not those that were played; add maze=PATH")
    notes.append(f"Maze {maze['name']} has changed or gone since, so its stored copy is played.")
    first, *others = stored.iterdir()
    return str(stored if others else first)  # to some experiments, a folder is a sweep


def _holds_its_mazes(path: Path, run: RunFolder) -> bool:
    with contextlib.suppress(PacexpError):
        return series_hash(read_series(path)) == run.manifest.maze_hash
    return False
