"""Numbers, paragraphs and tables as text, fitted to the terminal. Output to a file never wraps."""

import itertools
import math
import re
import shutil
import sys
import textwrap
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

MISSING = "n/a"
_NUMBER = re.compile(r"(under |[-+]?[0-9])([-+0-9.,%/e ]|to|[kMG]?B|ms)*|n/a|")

Rows = Sequence[Sequence[str]]
"""The rows of a table. The first is its heading, whose cells may all be empty."""

_GAP = "  "


class Table(NamedTuple):
    heading: Sequence[str]
    rows: Sequence[Sequence[str]]
    optional: Sequence[str] = ()
    """A narrow terminal leaves out these columns, in this order."""

    @classmethod
    def of_columns(cls, columns: Mapping[str, Sequence[str]]) -> "Table":
        """Make a table from the cells of each column, by its heading."""
        return cls(list(columns), list(zip(*columns.values(), strict=True)))

    @property
    def numeric(self) -> list[bool]:
        """Return for each column whether it holds only numbers."""
        columns = zip(self.heading, *self.rows, strict=True)
        return [all(map(_NUMBER.fullmatch, cells)) for _, *cells in columns]

    def without(self, *names: str) -> "Table":
        kept = [place for place, own in enumerate(self.heading) if own not in names]
        heading, *rows = ([row[place] for place in kept] for row in [self.heading, *self.rows])
        return self._replace(heading=heading, rows=rows)

    def text(self) -> str:
        """Lay the table out for the terminal. Numbers and a column of folders never wrap."""
        rows = [[*map(printable, row)] for row in [self.heading, *self.rows]]
        if self.optional and _least_width(rows) > terminal_width():
            return self.without(self.optional[0])._replace(optional=self.optional[1:]).text()
        right = [place for place, is_number in enumerate(self.numeric) if is_number]
        words = [n for n, name in enumerate(self.heading) if n not in right and name != "folder"]
        return _aligned(rows, right, words)

    def markdown(self) -> str:
        rule = ["---:" if right else "---" for right in self.numeric]
        heading, *rows = ([*map(markdown_text, row)] for row in [self.heading, *self.rows])
        return "\n".join(f"| {' | '.join(row)} |" for row in [heading, rule, *rows])


def listing(meanings: Mapping[str, str]) -> str:
    """Lay out names and their meanings for the terminal, indented."""
    rows = [["", ""], *([*map(printable, pair)] for pair in meanings.items())]
    return _aligned(rows, right=(), wrapping=[1], indent="  ")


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
    return f"{value:.2g}" if abs(value) < 0.1 else f"{value:.{2 if abs(value) < 10 else 1}f}"


def rounded(value: float) -> str:
    """Write a number for a sentence, where decimals beside a hundred would only distract."""
    return number(round(value) if abs(value) >= 100 else value)


def number_format(column: Iterable[float]) -> Callable[[float], str]:
    """Return a format that gives a whole column the decimals which suit its middle value."""
    sizes = sorted(abs(value) for value in column if value and not math.isnan(value))
    middle = sizes[len(sizes) // 2] if sizes else math.inf
    decimals = 0 if middle >= 100 else 1 if middle >= 10 else 2
    if middle < 0.1:
        decimals = 1 - math.floor(math.log10(middle))
    if all(size == int(size) for size in sizes):
        decimals = 0
    return lambda value: MISSING if math.isnan(value) else f"{value:,.{decimals}f}"


def percent(share: float) -> str:
    """Write a share as a percentage. Only exactly 0 gives 0%, and only exactly 1 gives 100%."""
    text = f"{share:.0%}"
    return f"{share:.1%}" if 0 < share < 1 and text in ("0%", "100%") else text


def span(low: float, high: float, shown: Callable[[float], str] = number) -> str:
    """Write an interval as "3 to 5". One without width, from a few equal games, is left out."""
    return f"{shown(low)} to {shown(high)}" if low < high else MISSING


def memory(metrics: Mapping[str, float]) -> str:
    """Write a run's one memory figure. `metrics` have been through `as_measured`."""
    is_reported = metrics.get("search_bytes_peak", 0) > 0
    return (size if is_reported else megabytes)(metrics.get("memory_bytes", math.nan))


def megabytes(count: float) -> str:
    """Write measured memory, in which differences below a megabyte are only noise."""
    if math.isnan(count):
        return MISSING
    return "under 1 MB" if count <= 1e6 else f"{count / 1e6:,.0f} MB"


def size(count: float) -> str:
    if math.isnan(count):
        return MISSING
    for unit, scale in (("GB", 1e9), ("MB", 1e6), ("kB", 1e3)):
        if count >= scale:
            return f"{count / scale:,.{0 if count >= 100 * scale else 1}f} {unit}"
    return f"{count:.0f} B"


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}" if count == 1 else f"{count:,} {thing}s"


def terminal_width() -> int:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize


def wrapped(text: str, first: str = "", further: str = "") -> str:
    """Break a paragraph between its words. `first` and `further` go before its lines."""
    return first + f"\n{further}".join(_lines(text, terminal_width() - len(first)))


def _least_width(rows: Rows) -> int:
    """Return the width that a table needs if only its heading is wrapped."""
    return _total(_widths(rows, wrapping=()))


def _aligned(
    rows: Rows, right: Collection[int], wrapping: Collection[int], indent: str = ""
) -> str:
    """Lay a table out. The columns in `right` are set to the right, and those in `wrapping` wrap.

    The heading wraps first. If the table is too wide even then, each row becomes a paragraph.
    """
    room = terminal_width() - len(indent)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for least in (_widths(rows, wrapping=()), _widths(rows, wrapping)):
        while _total(widths) > room and widths != least:
            can_shrink = (index for index, floor in enumerate(least) if widths[index] > floor)
            widths[max(can_shrink, key=widths.__getitem__)] -= 1
    if _total(widths) > room:
        return "\n".join(_as_paragraph(rows[0], row, room, indent) for row in rows[1:])

    heading = [_heading_lines(cell, width) for cell, width in zip(rows[0], widths, strict=True)]
    height = max(map(len, heading))
    lines = list(zip(*([""] * (height - len(own)) + own for own in heading), strict=True))
    for row in rows[1:]:
        lines += itertools.zip_longest(*map(_lines, row, widths), fillvalue="")
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]

    def padded(line: Sequence[str]) -> str:
        cells = (
            x.rjust(widths[n]) if n in right else x.ljust(widths[n]) for n, x in enumerate(line)
        )
        return (indent + _GAP.join(cells)).rstrip()

    return "\n".join(map(padded, lines))


def _lines(text: str, width: int) -> list[str]:
    if len(text) <= width:
        return [text] if text else []
    return textwrap.wrap(text, max(width, 1), break_long_words=False, break_on_hyphens=False)


def _heading_lines(text: str, width: int) -> list[str]:
    """A heading such as agent.propagation may also break after its dot."""
    if len(text) <= width:
        return _lines(text, width)
    return [line.replace(". ", ".") for line in _lines(text.replace(".", ". "), width)]


def _widths(rows: Rows, wrapping: Collection[int]) -> list[int]:
    """Return the least width of each column."""
    widths = []
    for index, (heading, *cells) in enumerate(zip(*rows, strict=True)):
        parts = " ".join(cells).split() if index in wrapping else cells
        widths.append(max(map(len, ["", *_heading_lines(heading, 1), *parts])))
    return widths


def _total(widths: Sequence[int]) -> int:
    return sum(widths) + len(_GAP) * (len(widths) - 1)


def _as_paragraph(heading: Sequence[str], row: Sequence[str], room: int, indent: str) -> str:
    lines = [""]
    for name, cell in zip(heading, row, strict=True):
        part = f"{name}: {cell}" if name and cell else cell
        if lines[-1] and len(lines[-1] + part) + 2 * len(_GAP) > room:
            lines.append("")
        lines[-1] = _GAP.join(filter(None, [lines[-1], part]))
    further = indent + _GAP
    return "\n".join(wrapped(x, further if n else indent, further) for n, x in enumerate(lines))
