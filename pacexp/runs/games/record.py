"""The record of one game: its result, its moves and, on request, what the agent drew and noted."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import repeat
from typing import TYPE_CHECKING, Any, NamedTuple

from pacexp.base import validation
from pacexp.maze.direction import Direction
from pacexp.runs.games.shading import Shading, with_counts
from pacexp.runs.results import GameResult

if TYPE_CHECKING:
    from pacexp.engines.agent_log import AgentLog
    from pacexp.engines.game import View

_LETTERS = {move: move.name[0] for move in Direction} | {None: "N"}
_MOVES = {letter: move for move, letter in _LETTERS.items()}
_REPEATED_MOVE = re.compile(r"([URDLN])([0-9]{0,8})")


class MoveNotes(NamedTuple):
    """What an agent showed about one move, in the form that replays store."""

    search: Sequence[Any] | None
    """The search's expanded and generated nodes, its depth, and its values by direction or None."""
    marks: Sequence[Sequence[Any]]
    """Each mark is its kind, then a first node and a count for each range of marked nodes."""
    note: str
    shading: Shading | None = None

    @classmethod
    def of(cls, log: "AgentLog", seen: "View") -> "MoveNotes":
        search: Sequence[Any] | None = None
        if log.search:
            expanded, generated, depth, values = log.search
            shown = tuple(None if v is None else f"{v:.6g}" for v in values or ())
            search = (expanded, generated, depth, shown or None)
        marks = tuple((mark.kind, *_as_ranges(mark.nodes)) for mark in log.marks)
        return cls(search, marks, log.note, Shading.of(seen, log.reached) if log.reached else None)

    @classmethod
    def from_json(cls, parts: Sequence[Any]) -> "MoveNotes":
        notes = cls(*parts)
        return notes._replace(shading=Shading(*notes.shading)) if notes.shading else notes

    def marked_nodes(self) -> Iterator[tuple[str, int]]:
        for kind, *runs in self.marks:
            for first, count in zip(runs[::2], runs[1::2], strict=True):
                yield from ((kind, node) for node in range(first, first + count))


@dataclass(frozen=True)
class GameRecord:
    result: GameResult
    moves: str
    """The moves as letters with counts: "U3LN2" is up three times, left, then no key twice."""
    notes: dict[int, MoveNotes]
    """The notes on each move, by the tick of the view that the agent was given."""
    fatal: bool = False
    is_own_fault: bool | None = None
    """This and `fatal` come from the `AgentError` that ended the game. Replays store neither."""

    def as_json(self) -> dict[str, Any]:
        return {"result": asdict(self.result), "moves": self.moves, "thoughts": self.notes}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "GameRecord":
        """Read a stored record. Raise ValueError if `data` is not one."""
        try:
            result = validation.build(GameResult, "", data["result"])
            notes = {int(tick): MoveNotes.from_json(own) for tick, own in data["thoughts"].items()}
            if _REPEATED_MOVE.sub("", data["moves"]):
                raise ValueError("these are no moves")
        except (KeyError, TypeError, AttributeError) as error:
            raise ValueError(error) from None
        return cls(result, data["moves"], notes, bool(data.get("fatal")), data.get("is_own_fault"))


def encode_moves(moves: Iterable[Direction | None]) -> str:
    return with_counts(_LETTERS[move] for move in moves)


def decode_moves(text: str) -> Iterator[Direction | None]:
    for letter, length in _REPEATED_MOVE.findall(text):
        yield from repeat(_MOVES[letter], int(length or 1))


def _as_ranges(nodes: Iterable[int]) -> list[int]:
    runs: list[int] = []
    for node in sorted(set(nodes)):
        if runs and runs[-2] + runs[-1] == node:
            runs[-1] += 1
        else:
            runs += [node, 1]
    return runs
