"""The mark that the Charles University assignment gives."""

import dataclasses
import math
from collections.abc import Mapping

from pacexp.display.reports.course import Course
from pacexp.display.text import number
from pacexp.engines.registry import rules_class
from pacexp.engines.seeds import COURSE_SEEDS
from pacexp.experiment.job import COURSE_MOVE_MS
from pacexp.experiment.manifest import Manifest

NO_CREDIT_BELOW, FULL_CREDIT_FROM = 5_000, 10_000
_ENGINE = "mspacman"
_MAZE_HASH = "9947322f359a2af02b26613c8a2f66b7c2868fdddb5d84daac3349a641241499"


class Charles(Course):
    def verdict(self, manifest: Manifest, metrics: Mapping[str, float]) -> str:
        low, high = metrics["score_ci_low"], metrics["score_ci_high"]
        interval = "" if math.isnan(high) else f" (95% interval {low:,.0f} to {high:,.0f})"
        limit = manifest.config["time_limit_ms"] or COURSE_MOVE_MS
        lines = [
            f"Charles mark: {_mark(manifest, metrics['score_mean'])}",
            f"  mean score {metrics['score_mean']:,.0f}{interval}; "
            f"no credit below {NO_CREDIT_BELOW:,}, full credit from {FULL_CREDIT_FROM:,}",
            f"  late moves (over {limit:g} ms): {metrics['late_moves']:,}",
        ]
        if departures := _departures(manifest):
            lines.append(f"  indicative only: these are not the course's {' or '.join(departures)}")
        return "\n".join(lines)

    def columns(self, manifest: Manifest, metrics: Mapping[str, float]) -> dict[str, str]:
        mark = _mark(manifest, metrics["score_mean"])
        return {"late moves": number(metrics["late_moves"]), "mark": mark}


def _mark(manifest: Manifest, mean: float) -> str:
    if mean >= FULL_CREDIT_FROM:
        mark = "full credit"
    elif mean >= NO_CREDIT_BELOW:
        mark = "partial credit"
    else:
        mark = "no credit"
    return f"{mark} (indicative)" if _departures(manifest) else mark


def _departures(manifest: Manifest) -> list[str]:
    config = manifest.config
    rules = {"name": _ENGINE, **dataclasses.asdict(rules_class(_ENGINE)())}
    # A rule that an earlier release did not have was played at its default.
    same_rules = config["engine"].items() <= rules.items()
    same_seeds = config["seeds"] in ("course", list(COURSE_SEEDS))
    as_in_course = {
        "mazes": manifest.maze_hash == _MAZE_HASH,
        "rules": same_rules and config["ghosts"]["team"] == "course",
        "seeds": same_seeds and config["games"] == len(COURSE_SEEDS),
    }
    return [part for part, same in as_in_course.items() if not same]
