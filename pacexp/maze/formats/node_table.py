"""Reads and writes the node tables of Ms. Pac-Man vs Ghosts."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from pacexp.maze.direction import DIRECTIONS
from pacexp.maze.formats.text import Field, Line, MazeText
from pacexp.maze.graph import Maze, corner_nodes, flood
from pacexp.maze.nodes import FINE_NODES_PER_TILE, GHOSTS, WALL
from pacexp.maze.tiles import size_problem

MAX_NODES = 65_536
_MAX_COORDINATE = 30_000
_COLUMNS = 9  # of the header after the name, and of each node
_SHORT_HEADER = 7  # the competition's later framework leaves out the size of the picture
_X, _Y, _UP, _PILL, _POWER_PILL = 1, 2, 3, 7, 8
_START, _LAIR, _ENTRY, _NODES, _PILLS, _POWER_PILLS, _JUNCTIONS = range(7)
_SCATTER_TARGETS = (0, 76, 1195, 1290)  # the course uses these numbers in every maze

Row = tuple[int, ...]


@dataclass(frozen=True)
class NodeTable:
    name: str
    header: Row
    rows: tuple[Row, ...]
    warnings: tuple[str, ...] = field(default=(), compare=False)

    def graph(self) -> Maze:
        table = np.array(self.rows, np.int32)
        exits, coordinates = table[:, _UP:_PILL], table[:, _X:_UP]
        corners = corner_nodes(coordinates, np.sort(flood(exits, [self.header[_START]])))
        return Maze(
            name=self.name,
            exits=exits,
            ghost_exits=exits,
            coordinates=coordinates,
            pills=tuple(np.flatnonzero(table[:, _PILL] >= 0).tolist()),
            power_pills=tuple(np.flatnonzero(table[:, _POWER_PILL] >= 0).tolist()),
            start=self.header[_START],
            ghost_starts=(self.header[_ENTRY],) * GHOSTS,
            lair=self.header[_LAIR],
            corners=corners,
            scatter_targets=tuple(
                node if node < len(table) else corner
                for node, corner in zip(_SCATTER_TARGETS, corners, strict=True)
            ),
            nodes_per_tile=FINE_NODES_PER_TILE,
        )


def find_header(source: MazeText) -> int | None:
    """The index of the header line, if this is a node table, even a damaged one."""
    lines = [Line(line.number, line.text[:500]).fields() for line in source.lines[:10]]
    for index, (fields, below) in enumerate(zip(lines, [*lines[1:], []], strict=True)):
        words = [field.text for field in below]
        above_node_zero = len(words) == _COLUMNS and words[0] == "0" and "-1" in words
        named = _COLUMNS < len(fields) < 2 * _COLUMNS and not fields[-_COLUMNS - 1].is_integer
        if above_node_zero or (named and all(field.is_integer for field in fields[-_COLUMNS:])):
            return index
    return None


def read_node_table(source: MazeText, header_index: int) -> NodeTable:
    fields = source.lines[header_index].fields()
    if len(fields) <= _SHORT_HEADER:
        raise source.error_at(
            fields[0],
            f"the header needs a name and {_COLUMNS} numbers, or {_SHORT_HEADER}; restore it",
        )
    # A name may be several words, or a number.
    is_short = len(fields) < _COLUMNS or not fields[-_COLUMNS].is_integer
    heading = fields[-_SHORT_HEADER if is_short else -_COLUMNS :]
    header = tuple(map(source.integer, heading))
    count, lines = header[_NODES], source.lines[header_index + 1 :]
    if not 2 <= count <= MAX_NODES:
        raise source.error_at(heading[_NODES], f"use from 2 to {MAX_NODES:,} nodes, not {count:,}")
    rows = tuple(_read_row(source, line, node, count) for node, line in enumerate(lines[:count]))
    if len(lines) < count:
        raise source.error_at_end(
            f"the file ends after {len(lines)} of {count} nodes; restore the missing rows"
        )
    if len(lines) > count:
        raise source.error(
            lines[count].number, 1, f"the header promises only {count} nodes; correct its count"
        )
    width, height = (max(row[axis] for row in rows) // FINE_NODES_PER_TILE for axis in (_X, _Y))
    if problem := size_problem(width, height):
        raise source.error_at(heading[0], problem)
    _check_links(source, lines, rows)
    _check_counts(source, heading, lines, rows)
    _check_places(source, heading, rows)
    if is_short:
        header += tuple(max(row[axis] for row in rows) + 1 for axis in (_X, _Y))

    reachable = set(flood(np.array(rows, np.int32)[:, _UP:_PILL], [header[_START]]))
    lost = [row[0] for row in rows if max(row[_PILL:]) >= 0 and row[0] not in reachable]
    message = f"Pac-Man cannot reach {len(lost)} of the pills, first this one"
    warnings = tuple(source.at(lines[node].number, 1, message) for node in lost[:1])
    return NodeTable(source.name, header, rows, warnings)


def write_node_table(table: NodeTable) -> str:
    rows = [("maze", *table.header), *table.rows]
    return "".join("\t".join(map(str, row)) + "\n" for row in rows)


def _read_row(source: MazeText, line: Line, node: int, count: int) -> Row:
    fields = line.fields()
    if len(fields) != _COLUMNS:
        raise source.error_at(
            fields[-1], f"a node has {_COLUMNS} numbers, not {len(fields)}; restore this row"
        )
    row = tuple(map(source.integer, fields))
    if row[0] != node:
        raise source.error_at(fields[0], f"node {node} is due here; number the rows from 0 up")
    for column in range(_X, _COLUMNS):
        low, high = (0, _MAX_COORDINATE) if column < _UP else (-1, count - 1)
        if not low <= row[column] <= high:
            raise source.error_at(
                fields[column], f"{row[column]} is out of range; use {low} to {high}"
            )
    if min(row[_PILL:]) >= 0:
        raise source.error_at(fields[_POWER_PILL], "a pill and a power pill on one node; keep one")
    return row


def _check_links(source: MazeText, lines: Sequence[Line], rows: tuple[Row, ...]) -> None:
    for node, row in enumerate(rows):
        for direction in DIRECTIONS:
            ahead = row[_UP + direction]
            if ahead == node or (ahead != WALL and rows[ahead][_UP + direction.opposite] != node):
                raise source.error_at(
                    lines[node].fields()[_UP + direction],
                    f"one-way link: node {node} leads {direction} to {ahead}, which does not "
                    "lead back; make the two rows agree",
                )


def _check_counts(
    source: MazeText, heading: list[Field], lines: Sequence[Line], rows: tuple[Row, ...]
) -> None:
    pills, power_pills = ([row for row in rows if row[c] >= 0] for c in (_PILL, _POWER_PILL))
    junctions = [row for row in rows if row[_UP:_PILL].count(WALL) < 2]
    for column, what, found in (
        (_PILLS, "pills", pills),
        (_POWER_PILLS, "power pills", power_pills),
        (_JUNCTIONS, "junctions", junctions),
    ):
        if int(heading[column].text) != len(found):
            raise source.error_at(
                heading[column],
                f"the header counts {heading[column].text} {what} but the rows have {len(found)}; "
                "make them agree",
            )
    for column, found in ((_PILL, pills), (_POWER_PILL, power_pills)):
        for number, row in enumerate(found):
            if row[column] != number:
                raise source.error_at(
                    lines[row[0]].fields()[column],
                    f"number {number} is due here; number pills from 0 in the order of their nodes",
                )
    if not pills and not power_pills:
        raise source.error_at(heading[_PILLS], "no pills, so there is no level to clear; add one")


def _check_places(source: MazeText, heading: list[Field], rows: tuple[Row, ...]) -> None:
    for column, what in ((_START, "start"), (_LAIR, "lair"), (_ENTRY, "ghosts' entry")):
        node = int(heading[column].text)
        if not 0 <= node < len(rows):
            raise source.error_at(
                heading[column], f"the {what} {node} is no node; use 0 to {len(rows) - 1}"
            )
        if (rows[node][_UP:_PILL].count(WALL) == len(DIRECTIONS)) != (column == _LAIR):
            needs = "without" if column == _LAIR else "with"
            raise source.error_at(heading[column], f"the {what} must be a node {needs} neighbours")
