"""The mark that the Charles University assignment gives."""

import dataclasses
from collections.abc import Mapping

from pacexp.classroom.scale import Scale
from pacexp.display.reports.sentences.describe_run import mean_in_words
from pacexp.display.text import counted, number
from pacexp.engines.registry import rules_class
from pacexp.runs.job import COURSE_MOVE_MS
from pacexp.runs.manifest import Manifest
from pacexp.runs.schema import seeds_of

NO_CREDIT_BELOW, FULL_CREDIT_FROM = 5_000, 10_000
_MARKED, _UNMARKED = "mspacman", "mspacman2025"  # the marks of 2025 are not known
_MAZE_HASHES = {
    _MARKED: "9947322f359a2af02b26613c8a2f66b7c2868fdddb5d84daac3349a641241499",
    _UNMARKED: "3b023c151a0b3d7a7c2b594a8a1b1839c51aa04a51effe9ee424fdc04016def8",
}


def verdict(manifest: Manifest, metrics: Mapping[str, float]) -> str:
    mean = f"mean score {mean_in_words(metrics)}"
    if _course_engine(manifest) == _MARKED:
        scale = f"no credit below {NO_CREDIT_BELOW:,}, full credit from {FULL_CREDIT_FROM:,}"
        lines = [f"Charles mark: {_mark(manifest, metrics)}", f"{mean}; {scale}"]
    else:
        lines = ["Charles evaluation of 2025: no mark, as its scale is not known", mean]
    limit = manifest.config["time_limit_ms"] or COURSE_MOVE_MS
    caution = ", so this may not repeat" if metrics["late_moves"] else ""
    late = f"late moves (over {limit:g} ms of processor time)"
    lines.append(f"{late}: {metrics['late_moves']:,}{caution}")
    for reason in _reservations(manifest, metrics):
        lines.append(f"the mark in the course may differ: {reason}")
    return "\n  ".join(lines)


def columns(manifest: Manifest, metrics: Mapping[str, float]) -> dict[str, str]:
    cells = {"late moves": number(metrics["late_moves"])}
    if _course_engine(manifest) == _MARKED:
        cells["mark"] = _mark(manifest, metrics)
    return cells


def usual_scale(engine: str) -> Scale | None:
    """Return the course's scale, if it is known. The course sets only its two ends."""
    return None if engine == _UNMARKED else Scale((NO_CREDIT_BELOW, FULL_CREDIT_FROM), (0, 10))


def _course_engine(manifest: Manifest) -> str:
    """Return the name of the course's engine that the run is measured against."""
    return _UNMARKED if manifest.config["engine"]["name"] == _UNMARKED else _MARKED


def _mark(manifest: Manifest, metrics: Mapping[str, float]) -> str:
    mean = metrics["score_mean"]
    share = "full" if mean >= FULL_CREDIT_FROM else "partial" if mean >= NO_CREDIT_BELOW else "no"
    return f"{share} credit" + (" (indicative)" if _reservations(manifest, metrics) else "")


def _reservations(manifest: Manifest, metrics: Mapping[str, float]) -> list[str]:
    return departures(manifest) + late_moves_played(manifest, int(metrics["late_moves"]))


def enforced_limit(manifest: Manifest) -> float | None:
    """Return the course's time limit for a move. The course of 2025 waits for late moves."""
    return COURSE_MOVE_MS if _course_engine(manifest) == _MARKED else None


def late_moves_played(manifest: Manifest, late_moves: int) -> list[str]:
    """Say how many late moves were played. Under a time limit, late moves are dropped instead."""
    if not late_moves or manifest.config["time_limit_ms"] is not None:
        return []
    return [f"{counted(late_moves, 'late move')} (over {COURSE_MOVE_MS:g} ms) got played"]


def departures(manifest: Manifest) -> list[str]:
    """List the ways in which a run's games differ from the course's."""
    config, course = manifest.config, rules_class(_course_engine(manifest))()
    rules = {"name": course.name, **dataclasses.asdict(course)}
    # A rule that an earlier release did not have was played at its default.
    same_rules = config["engine"].items() <= rules.items()
    seeds, all_seeds = list(seeds_of(config)), list(course.course_seeds)
    as_in_course = {
        "mazes": manifest.maze_hash == _MAZE_HASHES[course.name],
        "rules": same_rules and config["ghosts"]["team"] == "course",
        "seeds": seeds == all_seeds[: len(seeds)],
        "time limit": config["time_limit_ms"] in (None, enforced_limit(manifest)),
    }
    other = [part for part, same in as_in_course.items() if not same]
    found = [f"these are not the course's {' or '.join(other)}"] if other else []
    if as_in_course["seeds"] and len(seeds) < len(all_seeds):
        found.append(f"only {len(seeds)} of the course's {len(all_seeds)} seeds were played")
    return found
