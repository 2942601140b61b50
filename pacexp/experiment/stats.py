"""95% confidence intervals, and differences between games on the same seeds."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev

CONFIDENCE = 0.95


def mean_interval(values: Sequence[float]) -> tuple[float, float]:
    """Student's t interval of the mean; NaN for a single value."""
    from scipy.special import stdtrit  # scipy.stats takes a second longer to import

    if len(values) < 2:
        return math.nan, math.nan
    quantile = float(stdtrit(len(values) - 1, (1 + CONFIDENCE) / 2))
    half_width = quantile * stdev(values) / math.sqrt(len(values))
    return fmean(values) - half_width, fmean(values) + half_width


def paired(a: Sequence[float], b: Sequence[float]) -> list[float]:
    """`a` less `b`, seed by seed, for the seeds that both have played."""
    return [x - y for x, y in zip(a, b, strict=False)]
