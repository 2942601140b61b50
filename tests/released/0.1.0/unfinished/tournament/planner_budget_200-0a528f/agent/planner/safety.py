"""Checks first moves against several futures, since the plan rests on only one."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pacexp import kernel
from pacexp.kernel import State, Stream, Tables

from .model import MOVES, Settings, advance, moves_of, reseed

ESCAPE_STEPS = 8
REVERSAL_CHANCE = 0.0015  # a tick


class Stack(NamedTuple):
    """Space for a depth-first search."""

    states: NDArray[np.uint8]
    untried: NDArray[np.int64]  # a mask of moves
    luck: Stream


def new_stack(state_bytes: int) -> Stack:
    states = np.empty((ESCAPE_STEPS + 1, state_bytes), np.uint8)
    return Stack(states, np.empty(ESCAPE_STEPS + 1, np.int64), np.empty(1, np.int64))


@kernel.compiled
def weigh_risks(
    tables: Tables,
    root: State,
    stream: Stream,
    s: Settings,
    allowance: int,
    stack: Stack,
    risks: NDArray[np.float64],
) -> tuple[int, int]:
    """Fill in each first move's chance of leaving no way out. Returns nodes expanded, generated."""
    risks.fill(0.0)
    moves, expanded, generated = moves_of(tables, root), 0, 0
    futures = min(s.futures, allowance // (3 * ESCAPE_STEPS))
    for future in range(futures):
        seed = kernel.below(stream, 1 << 30) << 17
        # Random reversals are too rare to sample: the first future has one, and counts as little.
        reversal = kernel.REVERSAL if future == 0 else kernel.NO_REVERSAL
        weight = REVERSAL_CHANCE * s.stride if future == 0 else 1 / (futures - 1)
        for move in range(MOVES):
            if moves >> move & 1:
                kernel.copy(root, stack.states[0])
                limit = allowance - expanded
                escaped, tried, played = _escapes(tables, move, seed, reversal, limit, s, stack)
                risks[move] += weight * (not escaped)
                expanded += tried
                generated += played
    return expanded, generated


@kernel.inlined
def _escapes(
    tables: Tables, first: int, seed: int, reversal: int, limit: int, s: Settings, stack: Stack
) -> tuple[bool, int, int]:
    """Whether Pac-Man can last ESCAPE_STEPS from the stack's first state; yes if out of nodes."""
    states, untried, luck = stack
    untried[0] = 1 << first
    depth, expanded, generated = 0, 0, 0
    while depth >= 0:
        if not untried[depth]:
            depth -= 1
            continue
        move = kernel.heading(tables, states[depth])  # going on is the likeliest way out
        while not untried[depth] >> move & 1:
            move = (move + 1) % MOVES
        untried[depth] ^= 1 << move
        child = states[depth + 1]
        kernel.copy(states[depth], child)
        reseed(luck, seed, depth)
        advance(tables, child, move, s.stride, luck, reversal if depth == 0 else kernel.NO_REVERSAL)
        generated += 1
        if kernel.died(tables, child):
            continue
        if depth + 1 == ESCAPE_STEPS or kernel.cleared(tables, child) or expanded >= limit:
            return True, expanded, generated
        depth += 1
        expanded += 1
        untried[depth] = moves_of(tables, child)
        if depth > 2:  # turning back this late only multiplies the hopeless paths
            untried[depth] &= ~(1 << (kernel.heading(tables, child) ^ 2)) & 15
    return False, expanded, generated
