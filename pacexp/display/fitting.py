"""Fits text and tables to the terminal. Output that is redirected is never wrapped."""

import itertools
import shutil
import sys
import textwrap
from collections.abc import Collection, Sequence

Rows = Sequence[Sequence[str]]
"""The rows of a table. The first is its heading, whose cells may all be empty."""

_GAP = "  "


def terminal_width() -> int:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize


def wrapped(text: str, first: str = "", further: str = "") -> str:
    """Break a paragraph between its words. `first` and `further` go before its lines."""
    return first + f"\n{further}".join(_lines(text, terminal_width() - len(first)))


def least_width(rows: Rows) -> int:
    """Return the width that a table needs if only its heading is wrapped."""
    return _total(_widths(rows, wrapping=()))


def columns(rows: Rows, right: Collection[int], wrapping: Collection[int], indent: str = "") -> str:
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
