"""Finds a solution's leaks and bad accesses, from its heap's size and the address sanitizer."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import accumulate

from pacexp.agents.programs.melbourne.sources import LOOK_AHEAD, QUEUE

LEAK_METRIC = "leaked_bytes_per_move"

# An array that is kept between moves grows a few times too, until it fits the largest search.
_RISES_OF_A_LEAK, _RISES_IN_A_SHORT_GAME = 10, 3

_FRAME = re.compile(r"^ +#[0-9]+ .*?([^/ ]+\.[ch]):([0-9]+)", re.MULTILINE)
_BAD_ACCESS = re.compile(r"ERROR: AddressSanitizer: (?:attempting )?(\S+)")
_LEAK = re.compile(r"^\w+ leak of ([0-9]+) byte", re.MULTILINE)
_MOST_PLACES = 3
_IN_PLAIN_WORDS = {
    "heap-use-after-free": "uses memory that has been freed",
    "heap-buffer-overflow": "goes outside a block from malloc",
    "stack-buffer-overflow": "goes outside a local array",
    "dynamic-stack-buffer-overflow": "goes outside a local array",
    "global-buffer-overflow": "goes outside a global array",
    "double-free": "frees memory that has been freed",
    "free": "frees an address that did not come from malloc",
    "SEGV": "follows a pointer that is NULL or was never set",
    "stack-overflow": "fills the stack, by endless recursion or a huge local array",
    "ABRT": "aborts, as after a failed assert",
}


def leaked_bytes_per_move(sizes: Sequence[int]) -> float:
    """`sizes` has the heap's size after each move. Only a heap that keeps growing has a leak."""
    rises = len(set(accumulate(sizes, max))) - 1
    needed = min(_RISES_OF_A_LEAK, max(len(sizes) // 2, _RISES_IN_A_SHORT_GAME))
    return max(sizes[-1] - sizes[0], 0) / (len(sizes) - 1) if rises >= needed else 0


def fault_in(report: str, file_names: Collection[str]) -> str | None:
    """Put a sanitizer's report in one line. `file_names` are those of the solution."""
    # Each paragraph of a report has one call stack.
    stacks = [paragraph for paragraph in report.split("\n\n") if " #0 " in paragraph]
    if stacks and (bad := _BAD_ACCESS.search(report)):
        what = _IN_PLAIN_WORDS.get(bad[1], f"has the error {bad[1]}")
        if freed := next((stack for stack in stacks if "freed by thread" in stack), None):
            what += f" in {_place(freed, file_names)}"
        return f"{_place(stacks[0], file_names)} {what}"
    lost = Counter[str]()
    for stack in stacks:
        lost[_place(stack, file_names)] += sum(map(int, _LEAK.findall(stack)))
    leaks = [f"{place} ({size:,} bytes)" for place, size in lost.most_common(_MOST_PLACES) if size]
    return f"memory allocated in {' and in '.join(leaks)} is never freed" if leaks else None


def _place(stack: str, file_names: Collection[str]) -> str:
    """Name the innermost line that the student wrote, and not one of the course's helpers."""
    for file, line in _FRAME.findall(stack):
        if file in file_names and file not in (LOOK_AHEAD, QUEUE):
            return f"{file}, line {line}"
    return "the program"
