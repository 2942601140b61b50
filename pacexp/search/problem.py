"""The vocabulary of a search: problem, node and counts."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

S = TypeVar("S", bound=Hashable)
A = TypeVar("A")


class Problem(Protocol[S, A]):
    """Any object with these five methods will do; it need not inherit from this class."""

    def initial_state(self) -> S: ...

    def actions(self, state: S, /) -> Iterable[A]: ...

    def result(self, state: S, action: A, /) -> S: ...

    def is_goal(self, state: S, /) -> bool: ...

    def cost(self, state: S, action: A, /) -> float: ...


@dataclass(eq=False, slots=True)
class Node(Generic[S, A]):
    """A node is the end of a path. The root has neither parent nor action."""

    state: S
    parent: "Node[S, A] | None"
    action: A | None
    path_cost: float

    def __repr__(self) -> str:
        return f"<Node {self.state!r} at cost {self.path_cost}>"

    def path(self) -> "list[Node[S, A]]":
        """Return the nodes from the root to this one."""
        nodes = [self]
        while nodes[-1].parent is not None:
            nodes.append(nodes[-1].parent)
        return nodes[::-1]

    def states(self) -> list[S]:
        return [node.state for node in self.path()]

    def actions(self) -> list[A]:
        return [node.action for node in self.path()[1:]]  # type: ignore[misc]


@dataclass
class Counts:
    """The work that a search has done. `ucs` and `astar` fill in the `Counts` they are given."""

    expanded: int = 0
    """Nodes whose actions were tried; the goal is not one."""
    generated: int = 0
    """Successors worked out, queued or not."""
    max_frontier: int = 0
    """The most entries queued at once."""
    pushes: int = 0
    """Entries added to the frontier, the start's included."""
    stale_pops: int = 0
    """Entries taken out and dropped, since another path to their state was at least as cheap."""
    replacements: int = 0
    """Entries that replaced a more expensive one. They do not count as pushes."""


class LimitReached(Exception):
    """The search used up its expansions. A goal may still exist."""

    def __init__(self, counts: Counts) -> None:
        super().__init__(counts)
        self.counts = counts

    def __str__(self) -> str:
        return f"no goal within the limit of {self.counts.expanded:,} expansions; raise the limit"
