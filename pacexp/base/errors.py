"""Errors that are the user's to fix: one line with the cause and the cure."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches


class PacexpError(ValueError):
    """Bad input. The command line prints the message without a traceback."""

    def __init__(self, message: object = "") -> None:
        super().__init__(without_secrets(str(message)))


class CannotAllocate(PacexpError):
    """A compiled function creates an array. The message names the line, in place of a traceback."""


def without_secrets(text: str) -> str:
    """Return `text` with *** in place of the password of any address in it."""
    text = re.sub(r"(://[^/:\s]*):\S*@", r"\1:***@", text)
    return re.sub(r"(?i)([?&;]\w*(?:password|passwd|pwd|token|secret)\\?=)[^&;\s]*", r"\1***", text)


def unknown(kind: str, name: object, known: Iterable[str]) -> PacexpError:
    """Make the error for a name that is not among `known`, with a suggestion."""
    choices = sorted(known)
    if close := get_close_matches(str(name).lower(), choices, n=1, cutoff=0.7):
        fix = f"did you mean {close[0]!r}?"
    else:
        fix = f"choose from {', '.join(choices)}" if choices else "there are none to set"
    return PacexpError(f"unknown {kind} {brief(name)}; {fix}")


def brief(value: object, limit: int = 120) -> str:
    """Shorten the `repr` of a value to fit a one-line message."""
    text = without_secrets(" ".join(repr(value).splitlines()))
    return text if len(text) <= limit else text[: limit - 3] + "..."


def first_few(items: Sequence[object], most: int) -> str:
    """Shorten a list to fit a one-line message."""
    shown = ", ".join(map(str, items[:most]))
    return f"{shown}, ..." if len(items) > most else shown
