"""Plays entries in rounds until their places are settled."""

import contextlib
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor, as_completed
from contextlib import AbstractContextManager

from pacexp.classroom.entry import SCRATCH, Entry, best_of
from pacexp.play.limits import Limits
from pacexp.runs.folder import RunFolder
from pacexp.runs.results import summarise
from pacexp.stats.race import Race

ProgressBar = Callable[[int, str], AbstractContextManager[Callable[[int], object]]]


def play_tournament(
    candidates: Sequence[Sequence[Entry]],
    tournament: RunFolder,
    alpha: float,
    limits: Limits,
    workers: int,
    progress_bar: ProgressBar,
    all_games: bool = False,
) -> tuple[list[Entry], Race[str]]:
    """Of each name's `candidates`, the best counts.

    With `all_games` none stops early, since marks must rest on the same seeds.
    """
    by_name = {own[0].name: own for own in candidates}
    max_games = len(candidates[0][0].job.setup.seeds)
    race = Race(list(by_name), max_games, alpha)
    with in_threads(workers, tournament) as (pool, cancel):
        for number, games in enumerate(race.round_ends, 1):
            names = list(race.names if all_games else race.unsettled())
            if not names:
                break
            playing = [entry for name in names for entry in by_name[name] if not entry.failure]
            total = sum(games - len(entry.games) for entry in playing)
            with progress_bar(total, f"round {number}: {len(names)} entries") as progress:
                turns = [
                    pool.submit(e.play_up_to, games, limits, cancel, progress) for e in playing
                ]
                for turn in as_completed(turns):
                    turn.result()
            for name in names:
                if best_of(by_name[name]).failure:
                    race.withdraw(name)
            race.judge({name: best_of(by_name[name]).scores for name in race.names})

    best = {name: best_of(own) for name, own in by_name.items()}
    _keep_only(best, tournament)
    return list(best.values()), race


@contextlib.contextmanager
def in_threads(workers: int, tournament: RunFolder) -> Iterator[tuple[Executor, threading.Event]]:
    """Threads for entries to play in, and the event that stops them when the block is left."""
    cancel = threading.Event()
    with ThreadPoolExecutor(workers) as pool:
        try:
            yield pool, cancel
        finally:
            cancel.set()
            pool.shutdown(cancel_futures=True)
            with contextlib.suppress(OSError):
                (tournament.path / SCRATCH).rmdir()


def _keep_only(best: Mapping[str, Entry], tournament: RunFolder) -> None:
    """Leave one run folder for each name. A resume brings the others back, with their games."""
    for entry in best.values():
        entry.stop_playing()
        for other in entry.others:
            if other.run:
                other.stop_playing()
            if other.run and not other.failure:
                other.run.close(other.games, summarise(other.games))
    for job in filter(RunFolder.is_readable, tournament.jobs()):
        if (counted := best.get(job.manifest.name)) and counted.folder.path != job.path:
            counted.replaced.append(job.put_away())
