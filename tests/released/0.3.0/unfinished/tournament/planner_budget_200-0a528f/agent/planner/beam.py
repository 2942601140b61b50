"""Beam search over one future: a sampled one, or with foresight the real one."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pacexp import kernel
from pacexp.kernel import State, Stream, Tables

from .model import MOVES, Settings, advance, moves_of, power_pills_left, record_of, reseed
from .value import judge, reward

CANDIDATE = record_of(
    earned="f8",
    weight="f8",  # of its children's rewards
    parent="i4",  # the parent's place in the layer above
    power_left="i2",
    move="i1",
    on_plan="?",  # the candidate follows the last plan, which is never pruned
)
LINK = record_of(parent="i4", move="i4")
PER_NODE = 4  # states of a layer that may have Pac-Man on the same node

# For hashing positions into a table of _SLOTS, which is a power of two.
_SLOTS = 1 << 13
_KEYS_A_LAYER, _HASH_BASE, _HASH_PRIME = 64, 1_000_003, 1_000_000_000_039


class Beam(NamedTuple):
    """Space for one search. Two layers of candidates take turns as parents and children."""

    states: NDArray[np.uint8]  # [layer % 2, candidate]
    candidates: NDArray[Any]  # the same
    kept: NDArray[np.int32]  # the candidates that make up the layer
    links: NDArray[Any]  # [layer, place], to trace the plan back
    heap: NDArray[Any]
    crowd: NDArray[np.int32]  # states kept, by a hash of Pac-Man's node
    seen: NDArray[np.int64]  # the last state kept, by a hash of all positions
    stream: Stream
    plan: NDArray[np.int64]  # a move for each step; it outlives the search


class PlanEnd(NamedTuple):
    """A plan's last step, from which the links lead back to its first."""

    value: float
    layer: int
    place: int  # of the step's parent in its layer
    move: int


def new_beam(state_bytes: int, layers: int, widest: int) -> Beam:
    room = MOVES * widest
    return Beam(
        states=np.empty((2, room, state_bytes), np.uint8),
        candidates=np.empty((2, room), CANDIDATE),
        kept=np.empty(widest, np.int32),
        links=np.empty((layers, widest), LINK),
        heap=np.empty(room, kernel.HEAP_ENTRY),
        crowd=np.empty(_SLOTS, np.int32),
        seen=np.empty(_SLOTS, np.int64),
        stream=np.empty(1, np.int64),
        plan=np.zeros(layers, np.int64),
    )


@kernel.compiled
def search(
    tables: Tables,
    root: State,
    settings: Settings,
    allowance: int,
    beam: Beam,
    risks: NDArray[np.float64],
    old_steps: int,
) -> tuple[int, int, int, int]:
    """Replace `beam.plan`, whose first `old_steps` are what is left of the last one.

    Returns the new plan's steps, the nodes expanded and generated, and the bytes in use.
    """
    beam.seen.fill(-1)
    kernel.copy(root, beam.states[0, 0])
    start = beam.candidates[0, 0]
    start.earned, start.weight, start.on_plan = 0.0, 1.0, True
    start.power_left = root_power = power_pills_left(tables, root)
    beam.kept[0], width = 0, 1
    target = kernel.nearest_pill(tables, root)
    expanded = generated = most_candidates = 0
    no_plan = PlanEnd(-np.inf, -1, 0, 0)
    best = best_clearing = no_plan

    for layer in range(settings.layers):
        above, below = layer % 2, (layer + 1) % 2
        lag_weight = (1 - settings.impatience) ** layer
        leader, count = no_plan, 0
        for place in range(width):
            parent = beam.states[above, beam.kept[place]]
            node = beam.candidates[above, beam.kept[place]]
            moves = moves_of(tables, parent)
            for move in range(MOVES):
                if not kernel.in_mask(moves, move):
                    continue

                # Play one step. A death or the level's end leaves nothing to go on from.
                child = beam.states[below, count]
                kernel.copy(parent, child)
                reseed(beam.stream, settings.seed, layer)
                advance(tables, child, move, settings.stride, beam.stream, settings.reversal)
                generated += 1
                if kernel.died(tables, child):
                    continue
                earned = node.earned
                if layer == 0:
                    earned -= settings.risk * risks[move]
                if kernel.cleared(tables, child):
                    earned += node.weight * (settings.clear - settings.reserve * node.power_left)
                    if earned > best_clearing.value:
                        best_clearing = PlanEnd(earned, layer, place, move)
                    continue

                # Value it.
                power_left = power_pills_left(tables, child)
                cost, promise, lag = judge(tables, child, power_left, target, settings)
                spent = node.power_left - power_left
                gain = reward(tables, parent, child, spent, power_left, settings)
                earned += node.weight * (gain - cost)
                value = earned + node.weight * promise - lag_weight * lag
                if value > leader.value:
                    leader = PlanEnd(value, layer, place, move)

                # Make it a candidate.
                new = beam.candidates[below, count]
                new.earned, new.parent, new.power_left, new.move = earned, place, power_left, move
                new.weight = node.weight
                # A hunt is not discounted, or the power pill that it costs would never pay.
                if not kernel.invincible(tables, child):
                    new.weight *= 1 - settings.impatience
                new.on_plan = node.on_plan and layer < old_steps and beam.plan[layer] == move
                kernel.heap_push(beam.heap, count, -np.inf if new.on_plan else -value, count, count)
                count += 1

        expanded += width
        most_candidates = max(most_candidates, count)
        if count == 0:  # every child dies, so take the plan that lives longest
            best = PlanEnd(best.value - settings.risk, best.layer, best.place, best.move)
            break
        best = leader
        layers_left = max(settings.layers - 1 - layer, 1)
        room = min((allowance - expanded) // layers_left, len(beam.kept))
        width = _select(tables, beam, layer, count, room, root_power)
        if width == 0:
            break

    # Follow the links from the best plan's last step back to its first.
    end = best_clearing if best_clearing.value > best.value else best
    place, move = end.place, end.move
    for layer in range(end.layer, -1, -1):
        beam.plan[layer] = move
        if layer > 0:
            link = beam.links[layer - 1, place]
            place, move = link.parent, link.move
    candidate_bytes = 2 * (len(root) + beam.candidates.itemsize) + beam.heap.itemsize
    memory = most_candidates * candidate_bytes + expanded * beam.links.itemsize
    return end.layer + 1, expanded, generated, memory


@kernel.inlined
def _select(tables: Tables, beam: Beam, layer: int, count: int, room: int, root_power: int) -> int:
    """Keep the best of `count` candidates, but not too many alike. Returns how many."""
    below = (layer + 1) % 2
    beam.crowd.fill(0)
    width, hunting = 0, 0
    while count and width < room:
        _, index = kernel.heap_pop(beam.heap, count)
        count -= 1
        state, node = beam.states[below, index], beam.candidates[below, index]
        # States that have spent a power pill may not crowd out those that still lie in wait.
        has_spent = node.power_left < root_power
        spot = (2 * int(kernel.pacman(tables, state)) + int(has_spent)) % _SLOTS
        if beam.crowd[spot] >= PER_NODE or (has_spent and 2 * hunting > room):
            continue
        key = (layer * _KEYS_A_LAYER + int(node.power_left)) * _SLOTS + spot
        for ghost in range(kernel.ghost_count(tables, state)):
            key = key * _HASH_BASE + int(kernel.ghost_node(tables, state, ghost))
            key %= _HASH_PRIME
        if beam.seen[key % _SLOTS] == key:
            continue
        beam.seen[key % _SLOTS] = key
        beam.crowd[spot] += 1
        if has_spent:
            hunting += 1
        beam.kept[width] = index
        beam.links[layer, width].parent, beam.links[layer, width].move = node.parent, node.move
        width += 1
    return width
