"""A mistake that a check suspects, with the advice that the student is given."""

from typing import NamedTuple


class Mistake(NamedTuple):
    name: str
    advice: str
