"""The marking scale, which turns a mean score into points."""

import itertools
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from pacexp.base import validation
from pacexp.base.errors import PacexpError, brief


class Scale(NamedTuple):
    """Scores with their points, joined by straight lines.

    A mean below the first score gets 0 points. One above the last score gets the last points."""

    scores: tuple[float, ...]
    points: tuple[float, ...]

    @classmethod
    def of(cls, given: object) -> "Scale":
        """Check the value of `tournament.scale`, and build the scale from it."""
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
                'give scores with their points, as in "tournament.scale={5000:0,10000:10}"'
            ) from None
        if steps[0][1] < 0 or any(a[1] > b[1] for a, b in itertools.pairwise(steps)):
            raise PacexpError("tournament.scale gives a higher score fewer points; correct it")
        return cls(*zip(*steps, strict=True))

    def points_for(self, mean: float) -> float:
        return round(float(np.interp(mean, self.scores, self.points, left=0)), 2)

    def __str__(self) -> str:
        scores = [f"{score:,.10g}" for score in self.scores]
        steps = [
            f"{score} gets {points:g}" for score, points in zip(scores, self.points, strict=True)
        ]
        steps[-1] = f"{scores[-1]} or more gets {self.points[-1]:g}"
        shown = steps if self.points[0] else steps[1:]
        text = f"A mean score below {scores[0]} gets the mark 0, and {', '.join(shown or steps)}."
        return f"{text} In between, the mark rises evenly." if len(steps) > 1 else text
