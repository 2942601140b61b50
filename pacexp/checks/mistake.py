"""A mistake that a check suspects, with the advice that the student is given."""

from typing import NamedTuple

Evidence = dict[str, list[str]]
"""The lines that show a mistake, by their labels, such as "Problem" and "Got"."""


class Mistake(NamedTuple):
    name: str
    advice: str
