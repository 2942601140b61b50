"""Checks first moves against several futures, since the plan rests on only one."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pacexp import kernel
from pacexp.kernel import State, Stream, Tables

from .model import MOVES, WAIT, Settings, advance, moves_of, reseed

ESCAPE_STEPS, LONG_ESCAPE_STEPS = 8, 16
USUAL_NODES_A_STEP = 3  # what one future takes, for all first moves
LAST_TURN_BACK = 2  # the depth; turning back later only multiplies the hopeless paths


class Stack(NamedTuple):
    """Space for a depth-first search."""

    states: NDArray[np.uint8]
    untried: NDArray[np.int64]  # a mask of moves
    stream: Stream


def new_stack(state_bytes: int) -> Stack:
    states = np.empty((LONG_ESCAPE_STEPS + 1, state_bytes), np.uint8)
    return Stack(states, np.empty(len(states), np.int64), np.empty(1, np.int64))


@kernel.compiled
def weigh_risks(
    tables: Tables,
    root: State,
    stream: Stream,
    settings: Settings,
    allowance: int,
    stack: Stack,
    risks: NDArray[np.float64],
) -> tuple[int, int]:
    """Fill in each first move's chance of leaving no way out. Returns expanded and generated."""
    risks.fill(0.0)
    moves, expanded, generated = moves_of(tables, root), 0, 0
    futures = min(settings.futures, allowance // (USUAL_NODES_A_STEP * settings.escape_steps))
    has_reversal = settings.futures > 1 and settings.reversal_chance > 0
    for future in range(futures):
        seed = kernel.below(stream, 1 << 30) << 17  # in the high bits, which a stream draws from
        # Random reversals are too rare to sample: one future stands for them, if one is to spare.
        if future == 0 and has_reversal:
            reversal, weight = kernel.REVERSAL, settings.reversal_chance * settings.stride
        else:
            reversal, weight = kernel.NO_REVERSAL, 1 / max(futures - has_reversal, 1)
        for move in range(MOVES):
            if not kernel.in_mask(moves, move):
                continue
            kernel.copy(root, stack.states[0])
            limit = allowance - expanded
            found, nodes, children = _escape(tables, move, seed, reversal, limit, settings, stack)
            if not found:
                risks[move] += weight
            expanded += nodes
            generated += children
    return expanded, generated


@kernel.inlined
def _escape(
    tables: Tables,
    first: int,
    seed: int,
    reversal: int,
    limit: int,
    settings: Settings,
    stack: Stack,
) -> tuple[bool, int, int]:
    """Can Pac-Man last `escape_steps` from the stack's first state? At the `limit`, assume so."""
    states, untried, stream = stack
    steps, stride = settings.escape_steps, settings.stride
    untried[0] = 1 << first
    depth, expanded, generated = 0, 0, 0
    while depth >= 0:
        if not untried[depth]:
            depth -= 1
            continue
        move = kernel.heading(tables, states[depth])  # going on is the likeliest way out
        while not kernel.in_mask(untried[depth], move):
            move = (move + 1) % MOVES
        untried[depth] &= ~(1 << move)
        child = states[depth + 1]
        kernel.copy(states[depth], child)
        reseed(stream, seed, depth)
        advance(tables, child, move, stride, stream, reversal if depth == 0 else kernel.NO_REVERSAL)
        generated += 1
        if kernel.died(tables, child):
            continue
        if depth + 1 == steps or kernel.cleared(tables, child) or expanded >= limit:
            return True, expanded, generated
        depth += 1
        expanded += 1
        untried[depth] = moves_of(tables, child)
        if depth > LAST_TURN_BACK:
            back = kernel.opposite(kernel.heading(tables, child))
            untried[depth] &= ~((1 << back) | (1 << WAIT))
            if not untried[depth] and steps > ESCAPE_STEPS:  # a long way may pass a dead end
                untried[depth] = 1 << back
    return False, expanded, generated
