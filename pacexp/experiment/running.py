"""Runs a job into its folder, or what is missing of it."""

import dataclasses
import hashlib
from collections.abc import Callable, Mapping, Sequence
from time import perf_counter
from typing import TYPE_CHECKING, Any

from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.experiment.folder import RunFolder
from pacexp.experiment.job import Job
from pacexp.experiment.record import GameRecord
from pacexp.experiment.replay import replay_heading, store_mazes
from pacexp.experiment.results import GameResult, summarise
from pacexp.maze.series import series_hash

if TYPE_CHECKING:
    from pacexp.agents.recipe import Recipe


def identity(job: Job, agent_settings: Mapping[str, Any]) -> dict[str, Any]:
    """All that decides a run's games, under the names by which a refusal calls it."""
    return {
        "agent": job.agent.plugin.name,
        "agent's source": agent_settings["source_hash"],
        "agent.* settings": agent_settings["parameters"],
        "budget": agent_settings["budget"],
        "heuristic": agent_settings["weights"],
        "engine": [job.rules.name, job.rules.version],
        "engine.* settings": dataclasses.asdict(job.rules),
        "ghost team": job.team,
        "maze": series_hash(job.series),
        "time limit": job.time_limit_ms,
        "list of seeds": hashlib.sha256(str(list(job.seeds)).encode()).hexdigest(),
    }


def check_resumable(folder: RunFolder, now: Mapping[str, Any]) -> None:
    before = folder.manifest().get("identity", {})
    if changed := [name for name in now if before.get(name) != now[name]]:
        raise PacexpError(
            f"cannot resume {folder.path}: the {' and the '.join(changed[:2])} changed; "
            "repeat the first command on the same files, or leave out resume="
        )


def open_run(
    folder: RunFolder,
    job: Job,
    agent_settings: Mapping[str, Any],
    sources: Mapping[str, bytes],
    name: str,
    config: Mapping[str, Any],
    parent: str | None,
) -> None:
    """Store what the games will be played with. `parent` is the id of a sweep or tournament."""
    store_mazes(folder.path, job.series)
    folder.store_sources(sources)
    folder.begin(
        "run",
        name,
        config,
        parent=parent,
        maze_hash=series_hash(job.series),
        agent_hash=agent_settings["source_hash"],
        rules_version=job.rules.version,
        identity=identity(job, agent_settings),
    )


def play_run(
    folder: RunFolder,
    job: Job,
    recipe: "Recipe",
    workers: int | None,
    progress: Callable[[int], object],
) -> tuple[list[GameResult], dict[str, float]]:
    """Play the games that the folder lacks. Returns all games, and how the machine fared."""
    from pacexp.base.jit import compile_clock  # numba is slow to import
    from pacexp.experiment.crew import Crew

    games = {s: g for s, g in folder.recorded_games(job.seeds).items() if g.outcome != "crashed"}
    folder.write_games(list(games.values()))
    progress(len(games))
    heading = replay_heading(job)

    def keep(record: GameRecord) -> None:
        folder.add_game(heading, record)
        games[record.result.seed] = record.result
        progress(1)

    began, compiled_before = perf_counter(), compile_clock.seconds
    crew = Crew(job, recipe, [seed for seed in job.seeds if seed not in games], keep)
    crew.play(workers)
    compile_seconds = compile_clock.seconds - compiled_before
    return [games[seed] for seed in job.seeds], {
        "rss_bytes_peak": crew.memory.bytes,
        "compile_seconds": compile_seconds,
        "wall_seconds": perf_counter() - began - compile_seconds,
    }


def close_run(
    folder: RunFolder, games: Sequence[GameResult], measured: Mapping[str, float]
) -> dict[str, float]:
    """Write the files of a whole run, result.json last, and return its metrics."""
    metrics = summarise(games) | dict(measured)
    folder.write_games(games)
    files.write(folder.path / "output.txt", _course_output(metrics))
    folder.write_result(metrics)
    return metrics


def _course_output(metrics: Mapping[str, float]) -> str:
    """What the Melbourne assignment has its solutions write: here totals, and the mean score."""
    score = f"{metrics['score_mean']:.2f}".rstrip("0").rstrip(".")
    return (
        f"MaxDepth = {metrics['max_depth']}\n"
        f"TotalGenerated = {metrics['nodes_generated']}\n"
        f"TotalExpanded = {metrics['nodes_expanded']}\n"
        f"Time = {metrics['seconds']:.3f} seconds\n"
        f"Expanded/Second = {metrics['nodes_per_second']:.0f}\n"
        f"Score = {score}\n"
    )
