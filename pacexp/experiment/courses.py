"""The two courses' own evaluations."""

import dataclasses
import math
from collections.abc import Mapping, Sequence
from statistics import fmean, stdev
from typing import Any, NamedTuple

from pacexp.engines.mspacman.rules import MsPacManRules
from pacexp.engines.seeds import COURSE_SEEDS
from pacexp.experiment.results import GameResult

NO_CREDIT_BELOW, FULL_CREDIT_FROM = 5_000, 10_000
_CHARLES_MAZE_HASH = "9947322f359a2af02b26613c8a2f66b7c2868fdddb5d84daac3349a641241499"


def charles_mark(manifest: Mapping[str, Any], metrics: Mapping[str, float]) -> str:
    mean = metrics["score_mean"]
    credit = "full" if mean >= FULL_CREDIT_FROM else "no" if mean < NO_CREDIT_BELOW else "partial"
    return f"{credit} credit" + (" (indicative)" if _departures(manifest) else "")


def charles_verdict(manifest: Mapping[str, Any], metrics: Mapping[str, float]) -> str:
    low, high = metrics["score_ci_low"], metrics["score_ci_high"]
    interval = "" if math.isnan(high) else f" (95% interval {low:,.0f} to {high:,.0f})"
    limit = manifest["config"]["time_limit_ms"] or 40
    lines = [
        f"Charles mark: {charles_mark(manifest, metrics)}",
        f"  mean score {metrics['score_mean']:,.0f}{interval}; "
        f"no credit below {NO_CREDIT_BELOW:,}, full credit from {FULL_CREDIT_FROM:,}",
        f"  late moves (over {limit:g} ms): {metrics['late_moves']:,}",
    ]
    if departures := _departures(manifest):
        lines.append(f"  indicative only: these are not the course's {' or '.join(departures)}")
    return "\n".join(lines)


def _departures(manifest: Mapping[str, Any]) -> list[str]:
    config = manifest["config"]
    rules = {"name": MsPacManRules.name, **dataclasses.asdict(MsPacManRules())}
    as_in_course = {
        "mazes": manifest["maze_hash"] == _CHARLES_MAZE_HASH,
        "rules": config["engine"] == rules and config["ghosts"]["team"] == "course",
        "seeds": config["seeds"] in ("course", list(COURSE_SEEDS))
        and config["games"] == len(COURSE_SEEDS),
    }
    return [part for part, same in as_in_course.items() if not same]


class MelbourneRow(NamedTuple):
    """The assignment's figures for a set of games; deviations are from game to game."""

    games: int
    score_mean: float
    score_std: float
    expanded_per_second_mean: float
    expanded_per_second_std: float
    total_seconds: float

    @classmethod
    def of(cls, games: Sequence[GameResult]) -> "MelbourneRow":
        scores = [game.score for game in games]
        rates = [1000 * g.expanded / (g.move_ms_mean * g.decisions or math.inf) for g in games]
        return cls(len(games), *_spread(scores), *_spread(rates), sum(g.seconds for g in games))


def _spread(values: Sequence[float]) -> tuple[float, float]:
    return fmean(values), stdev(values) if len(values) > 1 else math.nan
