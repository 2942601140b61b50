"""A binary heap in an array that the caller owns. Of equal keys, the lowest order leaves first."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from pacexp.base.jit import inlined

HEAP_ENTRY = np.dtype((np.record, [("key", "f8"), ("order", "i4"), ("item", "i4")]))
Heap = NDArray[Any]  # of HEAP_ENTRY


@inlined
def heap_push(heap: Heap, size: int, key: float, order: int, item: int) -> None:
    """Add an entry to a heap of `size` entries, which must have room for it."""
    slot = size
    while slot > 0:
        above = heap[(slot - 1) >> 1]
        if not precedes(key, order, above.key, above.order):
            break
        heap[slot] = above
        slot = (slot - 1) >> 1
    entry = heap[slot]
    entry.key, entry.order = key, order
    entry["item"] = item  # uncompiled, `entry.item` is a method of numpy's


@inlined
def heap_pop(heap: Heap, size: int) -> tuple[float, int]:
    """Remove the least of `size` entries, and return its key and item."""
    key, item = heap[0].key, heap[0]["item"]
    last, slot, below = heap[size - 1], 0, 1
    while below < size - 1:
        left, right = heap[below], heap[below + 1]  # `right` may be `last`, which then stays last
        below += precedes(right.key, right.order, left.key, left.order)
        if not precedes(heap[below].key, heap[below].order, last.key, last.order):
            break
        heap[slot] = heap[below]
        slot, below = below, 2 * below + 1
    heap[slot] = last
    return key, item


@inlined
def precedes(key: float, order: int, other_key: float, other_order: int) -> bool:
    return (key < other_key) | ((key == other_key) & (order < other_order))
