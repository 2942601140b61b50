"""A heap with one entry a state, for the `replace` frontier. `heapq` cannot lower a key."""

from typing import Any

Entry = tuple[Any, ...]  # (priority, order, state, ...)
_STATE = 2


class ReplacingHeap:
    def __init__(self, entries: list[Entry]) -> None:
        self._entries = entries
        self._slots: dict[Any, int] = {}
        self.replacements = 0

    def push(self, entry: Entry) -> None:
        """Add `entry`, or let it replace the more expensive entry of the same state."""
        slot = self._slots.get(entry[_STATE])
        if slot is None:
            slot = len(self._entries)
            self._entries.append(entry)
        else:
            self.replacements += 1
        while slot and entry < self._entries[above := (slot - 1) // 2]:
            self._put(self._entries[above], slot)
            slot = above
        self._put(entry, slot)

    def pop(self) -> Entry:
        entries = self._entries
        least, last = entries[0], entries.pop()
        del self._slots[least[_STATE]]
        if entries:
            slot, below = 0, 1
            while below < len(entries):
                if below + 1 < len(entries) and entries[below + 1] < entries[below]:
                    below += 1
                if last < entries[below]:
                    break
                self._put(entries[below], slot)
                slot, below = below, 2 * below + 1
            self._put(last, slot)
        return least

    def _put(self, entry: Entry, slot: int) -> None:
        self._entries[slot] = entry
        self._slots[entry[_STATE]] = slot
