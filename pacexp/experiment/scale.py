"""From a mean score to points."""

import itertools
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from pacexp.base import validation
from pacexp.base.errors import PacexpError, brief


class Scale(NamedTuple):
    """No points below the first score, the most from the last, and straight lines between."""

    scores: tuple[float, ...]
    points: tuple[float, ...]

    @classmethod
    def of(cls, given: object) -> "Scale":
        """From the value of `tournament.scale`."""
        try:
            if not (isinstance(given, Mapping) and given):
                raise ValueError
            numbers = ((float(score), points) for score, points in given.items())
            steps = sorted(
                tuple(validation.checked("", n, float) for n in pair) for pair in numbers
            )
        except (TypeError, ValueError):
            raise PacexpError(
                f"tournament.scale={brief(given)} is not allowed; "
                "give scores with their points, as in 'tournament.scale={5000:0,10000:10}'"
            ) from None
        if steps[0][1] < 0 or any(a[1] > b[1] for a, b in itertools.pairwise(steps)):
            raise PacexpError("tournament.scale gives a higher score fewer points; correct it")
        return cls(*zip(*steps, strict=True))

    def points_for(self, mean: float) -> float:
        return round(float(np.interp(mean, self.scores, self.points, left=0)), 2)

    def __str__(self) -> str:
        (first, least), *others = zip(self.scores, self.points, strict=True)
        steps = [
            f"0 points below {first:,.10g}",
            *([f"{least:g} at {first:,.10g}"] if least else []),
        ]
        steps += [f"{points:g} at {score:,.10g}" for score, points in others[:-1]]
        if others:
            steps.append(
                f"{others[-1][1]:g} from {others[-1][0]:,.10g}, and a straight line between"
            )
        return ", ".join(steps)
