"""The commands that give runs more games."""

from collections.abc import Iterable
from pathlib import Path

from pacexp.base.errors import command_line
from pacexp.base.messages import relative_path
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.groups import Group, RankingRules
from pacexp.runs.folder import RunFolder
from pacexp.runs.seeds import seeds_of
from pacexp.stats.intervals import MOST_GAMES


def resume_command(folder: RunFolder, *keys: str) -> str:
    return command_line(f"resume={relative_path(folder.path)}", *keys)


def play_on_advice(sweep: RunFolder, groups: Iterable[Group]) -> list[str]:
    """Say how to play on, if the sweep's best job is not yet proven."""
    runs = [run for group in groups if not group.has_a_best for run in group.contenders]
    if not runs or "games" in (sweep.manifest.swept or ()):
        return []
    run = max(runs, key=lambda run: len(run.games))
    games = len(run.games)
    if len(seeds_of(run.result.config, games + 1)) == games:
        return ["They have played all their listed seeds; for more games, start with seeds=null."]
    if RankingRules.of(sweep.manifest).max_games:
        more = resume_command(sweep, f"max_games={min(4 * games, MOST_GAMES)}")
        return [f"The limit of {games:,} games a job is reached. To play on: {more}"]
    limit = [f"max_games={min(4 * games, MOST_GAMES)}"] if games > 200 else []
    return [f"To play on until the best is proven: {resume_command(sweep, 'games=auto', *limit)}"]


def how_to_play(runs: Iterable[FinishedRun], games: int, purpose: str | None = None) -> str:
    """Say how to bring each run up to so many `games`. With a `purpose`, this is one line."""
    commands: dict[Path, str] = {}
    for run in (run for run in runs if len(run.games) < games):
        if len(seeds_of(run.result.config, games)) < games:
            return f"Their seeds are a fixed list; play them anew with seeds=null games={games}."
        study = run.folder.study() or run.folder
        kind, swept = study.manifest.kind, study.manifest.swept or ()
        if kind in ("tuning", "tournament") or "games" in swept:
            return f"Play them as runs of their own, with games={games}."
        if study.path not in commands:
            # A sweep's jobs may have stopped at different rounds, and none gives a game back.
            most = max(job.manifest.config["games"] for job in study.jobs() or [study])
            commands[study.path] = resume_command(study, f"games={max(games, most)}")
    if purpose:
        return f"To {purpose}: {' && '.join(commands.values())}"
    return "\n  ".join(["To play them:", *commands.values()])
