"""Tables and numbers as text."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

MISSING = "n/a"


class Table(NamedTuple):
    heading: Sequence[str]
    rows: Sequence[Sequence[str]]

    @classmethod
    def of_columns(cls, columns: Sequence[tuple[str, Sequence[str]]]) -> "Table":
        """Make a table from the heading and the cells of each column."""
        rows = zip(*(cells for _, cells in columns), strict=True)
        return cls([heading for heading, _ in columns], list(rows))

    @property
    def numeric(self) -> list[bool]:
        """Return for each column whether it holds only numbers."""
        columns = zip(self.heading, *self.rows, strict=True)
        return [all(re.match(r"(-|under )?[0-9]|n/a$|$", cell) for cell in c[1:]) for c in columns]

    def without(self, *names: str) -> "Table":
        kept = [place for place, own in enumerate(self.heading) if own not in names]
        heading, *rows = ([row[place] for place in kept] for row in [self.heading, *self.rows])
        return Table(heading, rows)

    def text(self, aligned: bool = True) -> str:
        """Lay the table out in columns. If it is `aligned`, numbers are set to the right."""
        lines = [[printable(cell) for cell in row] for row in [self.heading, *self.rows]]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        layout = list(zip(widths, self.numeric, strict=True))
        return "\n".join(
            "  ".join(
                cell.rjust(width) if right and aligned else cell.ljust(width)
                for cell, (width, right) in zip(line, layout, strict=True)
            ).rstrip()
            for line in lines
        )

    def markdown(self) -> str:
        rule = ["---:" if right else "---" for right in self.numeric]
        heading, *rows = ([*map(markdown_text, row)] for row in [self.heading, *self.rows])
        return "\n".join(f"| {' | '.join(row)} |" for row in [heading, rule, *rows])


def printable(text: str) -> str:
    """Replace line breaks and a terminal's escape codes with spaces."""
    return "".join(character if character.isprintable() else " " for character in text)


def shortened(text: str, limit: int) -> str:
    """Cut out the middle of a long text. The end stays, since that is where names differ."""
    end = limit // 3
    return text if len(text) <= limit else f"{text[: limit - end - 1]}…{text[-end:]}"


def markdown_text(text: str) -> str:
    escaped = re.sub(r"[\\`*|\[\]~$]|\b_|_\b", r"\\\g<0>", printable(text))
    return escaped.replace("&", "&amp;").replace("<", "&lt;")


def number(value: float) -> str:
    if math.isnan(value):
        return MISSING
    if abs(value) >= 1000 or value == int(value):
        return f"{value:,.0f}"
    return f"{value:.2f}" if abs(value) < 10 else f"{value:.1f}"


def number_format(column: Iterable[float]) -> Callable[[float], str]:
    """Return a format that gives a whole column the decimals which suit its middle value."""
    sizes = sorted(abs(value) for value in column if value and not math.isnan(value))
    middle = sizes[(len(sizes) - 1) // 2] if sizes else math.inf
    decimals = 0 if middle >= 1000 else 1 if middle >= 10 else 2
    return lambda value: MISSING if math.isnan(value) else f"{value:,.{decimals}f}"


def percent(share: float) -> str:
    """Write a share as a percentage. Only exactly 0 gives 0%, and only exactly 1 gives 100%."""
    text = f"{share:.0%}"
    return f"{share:.1%}" if 0 < share < 1 and text in ("0%", "100%") else text


def rank_range(best: int, worst: int) -> str:
    return str(best) if best == worst else f"{best} to {worst}"


def span(low: float, high: float, shown: Callable[[float], str] = number) -> str:
    return MISSING if math.isnan(high) else f"{shown(low)} to {shown(high)}"


def agent_memory(metrics: Mapping[str, float]) -> str:
    """Write an agent's measured memory. Below a megabyte, differences are only noise."""
    peak = metrics.get("agent_bytes_peak", math.nan)
    return "under 1 MB" if peak < 1e6 else size(peak)


def nan_if_zero(count: float) -> float:
    """Turn a count of 0 into NaN, since it means only that the agent does not report it."""
    return count or math.nan


def size(count: float) -> str:
    if math.isnan(count):
        return MISSING
    for unit, scale in (("GB", 1e9), ("MB", 1e6), ("kB", 1e3)):
        if count >= scale:
            return f"{count / scale:,.1f} {unit}"
    return f"{count:.0f} B"


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}" if count == 1 else f"{count:,} {thing}s"
