"""Reads and writes the node tables of Ms. Pac-Man vs Ghosts."""

from dataclasses import dataclass, field

import numpy as np

from pacexp.maze.direction import DIRECTIONS
from pacexp.maze.formats.text import Field, Line
from pacexp.maze.graph import Maze, corner_nodes, flood
from pacexp.maze.nodes import FINE_NODES_PER_TILE, GHOSTS, WALL
from pacexp.maze.tiles import check_size

MAX_NODES = 65_536
_MAX_COORDINATE = 30_000
_COLUMNS = 9  # of the header after the name, and of each node
_SHORT_HEADER = 7  # the competition's later framework leaves out the size of the picture
_X, _Y, _UP, _PILL, _POWER_PILL = 1, 2, 3, 7, 8
_START, _LAIR, _ENTRY, _NODES, _PILLS = range(5)  # then the counts of power pills and junctions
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
        corners = corner_nodes(coordinates, exits, self.header[_START])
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


def find_header(lines: list[Line]) -> int | None:
    """Return the index of the header line, if this is a node table, even a damaged one."""
    top = [line._replace(text=line.text[:500]).fields() for line in lines[:10]]
    for index, (fields, below) in enumerate(zip(top, [*top[1:], []], strict=True)):
        words = [field.text for field in below]
        above_node_zero = len(words) == _COLUMNS and words[0] == "0" and "-1" in words
        named = _COLUMNS < len(fields) < 2 * _COLUMNS and not fields[-_COLUMNS - 1].is_integer
        if above_node_zero or (named and all(field.is_integer for field in fields[-_COLUMNS:])):
            return index
    return None


def read_node_table(header_line: Line, lines: list[Line]) -> NodeTable:
    """`lines` are those below the header, one for each node."""
    heading = _numbers_of_header(header_line.fields())
    header = tuple(field.integer() for field in heading)
    count = heading[_NODES].in_range(2, MAX_NODES, "the number of nodes")
    rows = tuple(_read_row(line.fields(), node, count) for node, line in enumerate(lines[:count]))
    if len(lines) < count:
        end = (lines[-1] if lines else header_line).end()
        raise end.error(f"the file ends after {len(lines)} of {count} nodes; restore the rest")
    if len(lines) > count:
        raise lines[count].at(0).error(f"the header promises only {count} nodes; correct its count")
    right, bottom = max(row[_X] for row in rows), max(row[_Y] for row in rows)
    check_size(right // FINE_NODES_PER_TILE, bottom // FINE_NODES_PER_TILE, heading[0])
    _check_links(lines, rows)
    _check_counts(heading, lines, rows)
    _check_places(heading, rows)
    if len(header) == _SHORT_HEADER:
        header += (right + 1, bottom + 1)

    reachable = set(flood(np.array(rows, np.int32)[:, _UP:_PILL], [header[_START]]))
    lost = [row[0] for row in rows if max(row[_PILL:]) >= 0 and row[0] not in reachable]
    message = f"Pac-Man cannot reach {len(lost)} of the pills, first this one"
    warnings = (lines[lost[0]].at(0).located(message),) if lost else ()
    return NodeTable(header_line.path.stem, header, rows, warnings)


def write_node_table(table: NodeTable) -> str:
    rows = [("maze", *table.header), *table.rows]
    return "".join("\t".join(map(str, row)) + "\n" for row in rows)


def _numbers_of_header(fields: list[Field]) -> list[Field]:
    """Leave out the maze's name, which may be several words, or a number."""
    if len(fields) <= _SHORT_HEADER:
        needed = f"a name and {_COLUMNS} numbers, or {_SHORT_HEADER}"
        raise fields[0].error(f"the header needs {needed}; restore it")
    is_short = len(fields) < _COLUMNS or not fields[-_COLUMNS].is_integer
    return fields[-_SHORT_HEADER if is_short else -_COLUMNS :]


def _read_row(fields: list[Field], node: int, count: int) -> Row:
    if len(fields) != _COLUMNS:
        raise fields[-1].error(f"a node has {_COLUMNS} numbers, not {len(fields)}; restore the row")
    if fields[0].integer() != node:
        raise fields[0].error(f"node {node} is due here; number the rows from 0 up")
    xy = [field.in_range(0, _MAX_COORDINATE, "a coordinate") for field in fields[_X:_UP]]
    exits = [field.in_range(WALL, count - 1, "a neighbour") for field in fields[_UP:_PILL]]
    pills = [field.in_range(-1, count - 1, "a pill's number") for field in fields[_PILL:]]
    if min(pills) >= 0:
        raise fields[_POWER_PILL].error("a pill and a power pill on one node; keep one")
    return node, *xy, *exits, *pills


def _check_links(lines: list[Line], rows: tuple[Row, ...]) -> None:
    for node, row in enumerate(rows):
        for direction in DIRECTIONS:
            ahead = row[_UP + direction]
            if ahead == node or (ahead != WALL and rows[ahead][_UP + direction.opposite] != node):
                place = lines[node].fields()[_UP + direction]
                raise place.error(
                    f"one-way link: node {node} leads {direction} to {ahead}, which does not "
                    "lead back; make the two rows agree"
                )


def _check_counts(heading: list[Field], lines: list[Line], rows: tuple[Row, ...]) -> None:
    pills = [row for row in rows if row[_PILL] >= 0]
    power_pills = [row for row in rows if row[_POWER_PILL] >= 0]
    junctions = [row for row in rows if row[_UP:_PILL].count(WALL) < 2]
    counted = {"pills": pills, "power pills": power_pills, "junctions": junctions}
    for count, (what, found) in zip(heading[_PILLS:], counted.items(), strict=False):
        if count.integer() != len(found):
            cause = f"the header counts {count.text} {what} but the rows have {len(found)}"
            raise count.error(f"{cause}; make them agree")
    for column, found in ((_PILL, pills), (_POWER_PILL, power_pills)):
        for number, row in enumerate(found):
            if row[column] != number:
                place = lines[row[0]].fields()[column]
                raise place.error(f"number {number} is due here; number the pills from 0 up")
    if not pills and not power_pills:
        raise heading[_PILLS].error("no pills, so there is no level to clear; add one")


def _check_places(heading: list[Field], rows: tuple[Row, ...]) -> None:
    for column, what in ((_START, "the start"), (_LAIR, "the lair"), (_ENTRY, "the ghosts' entry")):
        node = heading[column].in_range(0, len(rows) - 1, what)
        is_alone = rows[node][_UP:_PILL].count(WALL) == len(DIRECTIONS)
        if is_alone != (column == _LAIR):
            needs = "with" if is_alone else "without"
            raise heading[column].error(f"{what} must be a node {needs} neighbours")
