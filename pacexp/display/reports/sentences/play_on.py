"""The commands that give runs more games."""

from collections.abc import Iterable

from pacexp.base.messages import relative_path
from pacexp.base.shell import command_line
from pacexp.display.reports.sentences.answer import differ_only_in_nodes
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.ranking import Ranking, RankingRules
from pacexp.runs.folder import RunFolder, rerun_command, resume_command
from pacexp.runs.schema import seeds_of
from pacexp.stats.difference import Difference
from pacexp.stats.intervals import MOST_GAMES
from pacexp.stats.measures import WIN
from pacexp.stats.race import FIRST_ROUND

PLAY_ON = "Play on"


def watch(run: RunFolder) -> dict[str, str]:
    return {"Watch it": command_line("replay", relative_path(run.path))}


def more_games(games: int) -> int:
    """Return a next number of games. Four times as many make an interval half as wide."""
    return min(max(4 * games, FIRST_ROUND), MOST_GAMES)


def next_step(sweep: RunFolder, ranking: Ranking) -> dict[str, str]:
    """Return the one command that could tell more of a sweep, by its label, if there is one."""
    groups, own = ranking.groups, RankingRules.of(sweep.manifest)
    if (own.measure.name, own.measure.sign) != (ranking.measure.name, ranking.measure.sign):
        return {}  # the sweep would play on by its own metric
    if ranking.measure.rewards_dying(max(run.mean(WIN) for run in ranking.runs)):
        return {"By score": resume_command(sweep, "metric=score")}
    runs = [run for group in groups if not group.has_a_best for run in group.contenders]
    if not runs and any(map(differ_only_in_nodes, groups)):
        return {"By nodes": resume_command(sweep, "metric=expanded")}
    games = max((len(run.games) for run in runs), default=0)
    if not runs and len(groups) == 1:
        return watch(groups[0].contenders[0].folder)
    if not runs or "games" in (sweep.manifest.swept or ()):
        return {}
    if not _can_play(runs[0], games + 1):  # all its listed seeds have been played
        return {PLAY_ON: rerun_command(sweep, "seeds=null", "games=auto")}
    if own.max_games:
        return {PLAY_ON: resume_command(sweep, f"max_games={more_games(games)}")}
    limit = [f"max_games={more_games(games)}"] if games > 200 else []
    return {PLAY_ON: resume_command(sweep, "games=auto", *limit)}


def games_to_ask_for(differences: Iterable[Difference]) -> int | None:
    """Return the games that might decide one of the differences, or None if none is open."""
    left = [x for x in differences if x.verdict == "undecided"]
    needed = [found.games_needed for found in left if found.games_needed]
    return min(needed or [more_games(min(found.games)) for found in left], default=None)


def play_on(runs: Iterable[FinishedRun], games: int | None) -> dict[str, str]:
    """Return the commands that bring each run up to so many `games`, if all can play on."""
    if not games:
        return {}
    commands = {}
    for run in (run for run in runs if len(run.games) < games):
        if not _can_play(run, games):
            return {}
        study = run.folder.study() or run.folder
        if study.path not in commands:
            # A sweep's jobs may have stopped at different rounds, and none gives a game back.
            most = max(job.manifest.config["games"] for job in study.jobs() or [study])
            commands[study.path] = resume_command(study, f"games={max(games, most)}")
    return {PLAY_ON: "\n".join(commands.values())} if commands else {}


def _can_play(run: FinishedRun, games: int) -> bool:
    study = (run.folder.study() or run.folder).manifest
    takes_games = study.kind in ("run", "sweep") and "games" not in (study.swept or ())
    return takes_games and len(seeds_of(run.result.config, games)) == games
