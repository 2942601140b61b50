"""Plays entries in rounds until their places are settled."""

import contextlib
import math
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import AbstractContextManager
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from pacexp.experiment.entry import Entry
from pacexp.experiment.limits import Limits
from pacexp.experiment.ranking import Place, Race
from pacexp.experiment.results import summarise
from pacexp.submissions.found import Found

STANDINGS_COLUMNS = (
    *("rank", "agent", "status", "games", "score_mean", "score_ci_low", "score_ci_high"),
    *("score_median", "best_rank", "worst_rank", "late_moves", "crashed_games"),
)

ProgressBar = Callable[[int, str], AbstractContextManager[Callable[[int], object]]]


@dataclass(frozen=True)
class Standings:
    ranked: list[tuple[Place, Entry]]
    failed: list[Entry]
    beats: Callable[[str, str], bool]
    """Whether the first name is proven better than the second."""
    max_games: int
    alpha: float

    @property
    def entries(self) -> list[Entry]:
        return [*(entry for _, entry in self.ranked), *self.failed]

    @property
    def found(self) -> dict[str, Found]:
        """What each submission turned out to hold, by its entry's name."""
        return {entry.name: entry.found for entry in self.entries if entry.found}

    @property
    def games_played(self) -> int:
        return sum(len(entry.games) for _, entry in self.ranked)

    def rows(self) -> list[dict[str, Any]]:
        """The rows of standings.csv."""
        rows = []
        for place, entry in [*self.ranked, *((None, entry) for entry in self.failed)]:
            known: dict[str, object] = {"agent": entry.name, "status": entry.status}
            known["games"] = len(entry.games)
            if place:
                known |= summarise(entry.games) | place._asdict()
                known["crashed_games"] = sum(game.outcome == "crashed" for game in entry.games)
            rows.append({column: known.get(column, math.nan) for column in STANDINGS_COLUMNS})
        return rows


def play_tournament(
    entries: Sequence[Entry],
    alpha: float,
    limits: Limits,
    workers: int,
    progress_bar: ProgressBar,
    all_games: bool = False,
) -> Standings:
    """With `all_games` none stops early, since marks must rest on the same seeds."""
    by_name = {entry.name: entry for entry in entries}
    max_games = len(entries[0].job.setup.seeds)
    race = Race(list(by_name), max_games, alpha)
    cancel = threading.Event()
    with ThreadPoolExecutor(workers) as pool:
        try:
            for number, games in enumerate(race.round_ends, 1):
                names = race.names if all_games else race.unsettled()
                playing = [by_name[name] for name in names]
                if not playing:
                    break
                total = sum(games - len(entry.games) for entry in playing)
                with progress_bar(total, f"round {number}: {len(playing)} entries") as progress:
                    turns = [
                        pool.submit(e.play_up_to, games, limits, cancel, progress) for e in playing
                    ]
                    for turn in as_completed(turns):
                        turn.result()
                for entry in playing:
                    if entry.failure:
                        race.withdraw(entry.name)
                race.judge({name: by_name[name].scores for name in race.names})
        finally:
            cancel.set()
            pool.shutdown(cancel_futures=True)
            with contextlib.suppress(OSError):
                entries[0].scratch.parent.rmdir()

    for entry in entries:
        entry.stop_playing()
    places = race.places()
    order = sorted(race.names, key=lambda name: (places[name].rank, -fmean(by_name[name].scores)))
    ranked = [(places[name], by_name[name]) for name in order]
    failed = [entry for entry in entries if entry.failure]
    return Standings(ranked, failed, race.beats, max_games, alpha)
