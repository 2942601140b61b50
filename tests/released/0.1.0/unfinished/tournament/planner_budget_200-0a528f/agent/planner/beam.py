"""Beam search over one sampled future."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pacexp import kernel
from pacexp.kernel import State, Stream, Tables

from .model import MOVES, Settings, advance, moves_of, power_pills_left, reseed
from .value import CLEAR_BONUS, judge, reward

CANDIDATE = np.dtype(
    (
        np.record,
        [
            ("earned", "f8"),
            ("weight", "f8"),  # of its children's rewards
            ("parent", "i4"),  # its place in the layer above
            ("power_left", "i2"),
            ("move", "i1"),
            ("on_plan", "?"),  # it follows the last plan, which is never pruned
        ],
    )
)
LINK = np.dtype((np.record, [("parent", "i4"), ("move", "i4")]))
PER_NODE = 4  # states of a layer that may have Pac-Man on the same node
_SLOTS = 1 << 13


class Beam(NamedTuple):
    states: NDArray[np.uint8]  # [parity of the layer, candidate]
    candidates: NDArray[Any]  # the same
    kept: NDArray[np.int32]  # the candidates that make up the layer
    links: NDArray[Any]  # [layer, place], to trace the plan back
    heap: NDArray[Any]
    crowd: NDArray[np.int32]  # states kept, by a hash of Pac-Man's node
    seen: NDArray[np.int64]  # the last state kept, by a hash of all positions
    luck: Stream


def new_beam(state_bytes: int, layers: int, widest: int) -> Beam:
    room = MOVES * widest
    return Beam(
        np.empty((2, room, state_bytes), np.uint8),
        np.empty((2, room), CANDIDATE),
        np.empty(widest, np.int32),
        np.empty((layers, widest), LINK),
        np.empty(room, kernel.HEAP_ENTRY),
        np.empty(_SLOTS, np.int32),
        np.empty(_SLOTS, np.int64),
        np.empty(1, np.int64),
    )


def bytes_in_use(beam: Beam, candidates: int, expanded: int) -> int:
    each = 2 * (beam.states.shape[2] + CANDIDATE.itemsize) + beam.heap.itemsize
    return candidates * each + expanded * LINK.itemsize


@kernel.compiled
def search(
    tables: Tables,
    root: State,
    seed: int,
    s: Settings,
    allowance: int,
    beam: Beam,
    risks: NDArray[np.float64],
    plan: NDArray[np.int64],
    old_steps: int,
) -> tuple[int, int, int, int]:
    """Replace the `old_steps` of `plan`.

    Returns its new length, nodes expanded, nodes generated and the most candidates of a layer.
    """
    states, candidates, kept, links, heap, _, _, luck = beam
    beam.seen.fill(-1)
    kernel.copy(root, states[0, 0])
    start = candidates[0, 0]
    start.earned, start.weight, start.on_plan = 0.0, 1.0, True
    start.power_left = root_power = power_pills_left(tables, root)
    food = kernel.nearest_pill(tables, root)
    kept[0], width = 0, 1
    expanded = generated = widest = 0
    # A plan's end: its value, its last layer, its place in the layer above that, and its last move.
    best, finish = (-np.inf, -1, 0, 0), (-np.inf, -1, 0, 0)

    for layer in range(s.layers):
        above, below, count = layer & 1, ~layer & 1, 0
        lag_weight = (1 - s.impatience) ** layer
        leader = (-np.inf, -1, 0, 0)
        for place in range(width):
            parent, node = states[above, kept[place]], candidates[above, kept[place]]
            moves, weight = moves_of(tables, parent), node.weight
            for move in range(MOVES):
                if not moves >> move & 1:
                    continue
                child = states[below, count]
                kernel.copy(parent, child)
                reseed(luck, seed, layer)
                advance(tables, child, move, s.stride, luck, kernel.NO_REVERSAL)
                generated += 1
                if kernel.died(tables, child):
                    continue
                earned = node.earned - (s.risk * risks[move] if layer == 0 else 0.0)
                if kernel.cleared(tables, child):
                    earned += weight * (CLEAR_BONUS - s.reserve * node.power_left)
                    if earned > finish[0]:
                        finish = (earned, layer, place, move)
                    continue
                power_left = power_pills_left(tables, child)
                cost, promise, lag = judge(tables, child, power_left, food, s)
                spent = node.power_left - power_left
                earned += weight * (reward(tables, parent, child, spent, power_left, s) - cost)
                value = earned + weight * promise - lag_weight * lag
                if value > leader[0]:
                    leader = (value, layer, place, move)
                new = candidates[below, count]
                new.earned, new.parent, new.power_left, new.move = earned, place, power_left, move
                # A hunt is not discounted, or the power pill that it costs would never pay.
                new.weight = weight * (1 if kernel.invincible(tables, child) else 1 - s.impatience)
                new.on_plan = node.on_plan and layer < old_steps and plan[layer] == move
                kernel.heap_push(heap, count, -np.inf if new.on_plan else -value, count, count)
                count += 1
        expanded += width
        widest = max(widest, count)
        if count == 0:
            best = (best[0] - s.risk, best[1], best[2], best[3])  # all die: put it off
            break
        best = leader
        room = (allowance - expanded) // max(s.layers - 1 - layer, 1)
        width = _select(tables, beam, layer, count, min(room, len(kept)), root_power, s)
        if width == 0:
            break

    _, last, place, move = finish if finish[0] > best[0] else best
    for layer in range(last, -1, -1):
        plan[layer] = move
        if layer:
            place, move = links[layer - 1, place].parent, links[layer - 1, place].move
    return last + 1, expanded, generated, widest


@kernel.inlined
def _select(
    tables: Tables, beam: Beam, layer: int, count: int, room: int, root_power: int, s: Settings
) -> int:
    """Keep the best candidates, but not too many alike. Returns how many."""
    below = ~layer & 1
    beam.crowd.fill(0)
    width, hunting = 0, 0
    while count and width < room:
        index = kernel.heap_pop(beam.heap, count)[1]
        count -= 1
        state, node = beam.states[below, index], beam.candidates[below, index]
        # States that have spent a power pill may not crowd out those that still lie in wait.
        has_spent = node.power_left < root_power
        spot = 2 * kernel.pacman(tables, state) + has_spent & _SLOTS - 1
        if beam.crowd[spot] >= PER_NODE or (has_spent and 2 * hunting > room):
            continue
        key = (layer * 64 + node.power_left) * _SLOTS + spot
        for ghost in range(kernel.ghost_count(tables, state)):
            key = (key * 1_000_003 + kernel.ghost_node(tables, state, ghost)) % 1_000_000_000_039
        if beam.seen[key & _SLOTS - 1] == key:
            continue
        beam.seen[key & _SLOTS - 1] = key
        beam.crowd[spot] += 1
        hunting += has_spent
        beam.kept[width] = index
        beam.links[layer, width].parent, beam.links[layer, width].move = node.parent, node.move
        width += 1
    return width
