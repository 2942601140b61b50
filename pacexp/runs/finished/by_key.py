"""Compares the values of one swept key: for each setting of the other keys, and over all."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from pacexp.runs.finished.labels import Labels
from pacexp.stats.difference import Difference, Side, difference
from pacexp.stats.intervals import alpha_each
from pacexp.stats.measures import Measure

Setting = tuple[tuple[str, str], ...]
"""A setting gives a value to each swept key except the one that is compared."""


class ByKey(NamedTuple):
    key: str
    reference: str
    """The other values are compared with this one: the first of two, or else the best."""
    overall: dict[str, Difference]
    """Each other value has its difference here, unless no setting was played with all values."""
    by_setting: dict[Setting, dict[str, Difference]]
    incomplete: list[Setting]
    """These settings lack a value of the key, so they are not part of `overall`."""
    left_out: int
    """`overall` leaves out so many games, since other jobs stopped before those seeds."""


def by_key(labels: Labels, key: str, measure: Measure, alpha: float) -> ByKey:
    """Compare the key's values. The overall findings share one alpha, and the others another."""
    compared, sides = over_all(labels, key, measure, alpha), _sides(labels, key, measure)
    pairs = math.comb(len(_values(labels, key)), 2) * len(sides)
    by_setting = {
        setting: _against(compared.reference, own, measure, alpha_each(alpha, pairs, rounds=1))
        for setting, own in sides.items()
        if compared.reference in own
    }
    return compared._replace(by_setting=by_setting)


def over_all(labels: Labels, key: str, measure: Measure, alpha: float) -> ByKey:
    """Compare the key's values over all settings only, which is much quicker in a large sweep."""
    sides, values = _sides(labels, key, measure), _values(labels, key)
    complete = [own for own in sides.values() if len(own) == len(values)]
    incomplete = [setting for setting, own in sides.items() if len(own) < len(values)]
    pooled, reference = _pooled(complete), values[0]
    if pooled and len(values) > 2:
        reference = max(pooled, key=lambda v: measure.standing(pooled[v].values, pooled[v].wins))
    # The reference was picked for its mean, so every pair counts.
    alpha = alpha_each(alpha, math.comb(len(values), 2), rounds=1)
    overall = _against(reference, pooled, measure, alpha)
    counts = [len(side.seeds) for own in complete for side in own.values()]
    left_out = sum(counts) - len(counts) * min(counts) if len(complete) > 1 else 0
    return ByKey(key, reference, overall, {}, incomplete, left_out)


def _values(labels: Labels, key: str) -> list[str]:
    return list(dict.fromkeys(str(own[key]) for own in labels.values()))


def _sides(labels: Labels, key: str, measure: Measure) -> dict[Setting, dict[str, Side]]:
    sides: dict[Setting, dict[str, Side]] = {}
    # An agent that ignores the key would only water its effect down.
    takers = {run.settings["agent"] for run in labels if key in run.settings}
    for run, own in labels.items():
        if (takers and run.settings["agent"] not in takers) or not run.has(measure):
            continue
        setting = tuple((other, str(value)) for other, value in own.items() if other != key)
        sides.setdefault(setting, {})[str(own[key])] = run.side(measure)
    return sides


def _against(
    reference: str, sides: Mapping[str, Side], measure: Measure, alpha: float
) -> dict[str, Difference]:
    others = (value for value in sides if value != reference)
    return {value: difference(sides[reference], sides[value], measure, alpha) for value in others}


def _pooled(settings: Sequence[Mapping[str, Side]]) -> Mapping[str, Side]:
    """Average each value over the settings seed by seed, since games on one seed may be related.

    All give equally many games, so that every setting has the same weight.
    """
    if len(settings) < 2:
        return settings[0] if settings else {}
    games = min(len(side.seeds) for sides in settings for side in sides.values())
    return {value: _mean_of([sides[value] for sides in settings], games) for value in settings[0]}


def _mean_of(sides: Sequence[Side], games: int) -> Side:
    by_seed: dict[int, list[tuple[Side, int]]] = {}
    for side in sides:
        for index, seed in enumerate(side.seeds[:games]):
            by_seed.setdefault(seed, []).append((side, index))
    values = [fmean(side.values[i] for side, i in same) for same in by_seed.values()]
    wins = [fmean(side.wins[i] for side, i in same) for same in by_seed.values()]
    endings = tuple(tuple(side.endings[i] for side, i in same) for same in by_seed.values())
    return Side(values, endings, list(by_seed), wins)
