"""Which of a tuning's keys mattered: those that explain more of its trials' order than luck would.

Keys are taken one at a time, the most telling first, so that none gets credit for another's effect.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from pacexp.stats.intervals import ALPHA, Values, share_below

_FEWEST_SPARE_TRIALS = 3  # beyond those that the fit itself uses up


def key_shares(
    tried: Mapping[str, Sequence[float] | Sequence[str]], means: Sequence[float]
) -> dict[str, float]:
    """Return for each key with a proven effect the share of the variation that it explains.

    `tried` has each key's value in each trial: numbers for a range, and text for a choice.
    """
    from scipy.special import fdtrc

    outcome, columns = _ranks(means), {key: _columns(values) for key, values in tried.items()}
    model, shares = np.ones((len(means), 1)), dict[str, float]()
    total, used = left, _ = _fit(model, outcome)
    while left > 1e-9 * total > 0:
        chances = {}
        for key in sorted(columns.keys() - shares.keys()):
            rest, now_used = _fit(np.hstack([model, columns[key]]), outcome)
            added, spare = now_used - used, len(means) - now_used
            if added and spare >= _FEWEST_SPARE_TRIALS:
                ratio = max(left - rest, 0) / added / (max(rest, 1e-12 * total) / spare)
                chances[key] = fdtrc(added, spare, ratio)
        if min(chances.values(), default=1) > ALPHA / len(columns):
            break
        key = min(chances, key=chances.__getitem__)
        model = np.hstack([model, columns[key]])
        rest, used = _fit(model, outcome)
        shares[key], left = (left - rest) / total, rest
    return shares


def _columns(values: Sequence[float] | Sequence[str]) -> Values:
    """Return a key's columns in the model. A cubic lets a range be best at an end or inside."""
    if isinstance(values[0], str):
        return np.array([[value == choice for choice in set(values)] for value in values], float)
    ranks = _ranks(values)  # type: ignore[arg-type]
    return np.column_stack([ranks, ranks**2, ranks**3])


def _ranks(values: Sequence[float]) -> Values:
    """Rank values from -1 to 1, so that neither a log scale nor one extreme trial matters."""
    return 2 * share_below(values, among=values) - 1


def _fit(model: Values, outcome: Values) -> tuple[float, int]:
    """Return what least squares leaves unexplained, and the degrees of freedom that it used."""
    weights, _, used, _ = np.linalg.lstsq(model, outcome, rcond=None)
    return float(((outcome - model @ weights) ** 2).sum()), int(used)
