"""What a student's file gets from `import util`."""

import heapq
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from inspect import isfunction
from typing import Any

from pacexp.agents.berkeley.names import other_names, with_other_names
from pacexp.base.errors import unknown


class Unfinished(BaseException):
    """The course's `raiseNotDefined` exits, so `except Exception` must not catch this either."""


def raiseNotDefined() -> None:
    caller = sys._getframe(1).f_code.co_qualname
    raise Unfinished(f"{caller} is unfinished; write your code in place of raiseNotDefined()")


def manhattanDistance(xy1: Sequence[float], xy2: Sequence[float]) -> float:
    return abs(xy1[0] - xy2[0]) + abs(xy1[1] - xy2[1])


def lookup(name: str, namespace: dict[str, Any]) -> Any:
    """The entry `name` of `namespace`, or the member of a module if it is `module.name`."""
    module, _, member = name.rpartition(".")
    if module:
        return getattr(import_module(module), member)
    if name not in namespace:
        raise unknown("function", name, (key for key in namespace if isfunction(namespace[key])))
    return namespace[name]


@with_other_names
class Counter(dict[Any, Any]):
    """A dictionary in which a new key starts at 0."""

    def __missing__(self, key: Any) -> Any:
        return self.setdefault(key, 0)

    def argMax(self) -> Any:
        return max(self, key=self.__getitem__, default=None)

    def totalCount(self) -> Any:
        return sum(self.values())

    def normalize(self) -> None:
        if total := self.totalCount():
            self.update({key: value / total for key, value in self.items()})


@with_other_names
class Stack:
    def __init__(self) -> None:
        self.list: Any = []

    def push(self, item: Any) -> None:
        self.list.append(item)

    def pop(self) -> Any:
        return self.list.pop()

    def isEmpty(self) -> bool:
        return not self.list

    def contains(self, item: Any) -> bool:
        return item in self.list


class Queue(Stack):
    def push(self, item: Any) -> None:
        self.list.insert(0, item)  # students read `list`, and expect the newest item first


@with_other_names
class PriorityQueue:
    """`pop` gives the item with the lowest priority, and the oldest among equals."""

    def __init__(self) -> None:
        self.heap: list[tuple[Any, int, Any]] = []
        self.count = 0

    def push(self, item: Any, priority: Any) -> None:
        heapq.heappush(self.heap, (priority, self.count, item))
        self.count += 1

    def pop(self) -> Any:
        return heapq.heappop(self.heap)[2]

    def isEmpty(self) -> bool:
        return not self.heap

    def update(self, item: Any, priority: Any) -> None:
        """Lower the priority of an equal item that is waiting. If none is, push this one."""
        for place, (old_priority, serial, waiting) in enumerate(self.heap):
            if waiting == item:
                if priority < old_priority:
                    self.heap[place] = priority, serial, item
                    heapq.heapify(self.heap)
                return
        self.push(item, priority)


class PriorityQueueWithFunction(PriorityQueue):
    def __init__(self, priorityFunction: Callable[[Any], Any]) -> None:
        super().__init__()
        self.priorityFunction = priorityFunction

    def push(self, item: Any) -> None:  # type: ignore[override]
        super().push(item, self.priorityFunction(item))


globals().update(other_names(globals()))
