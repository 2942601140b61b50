"""One tick of Ms. Pac-Man vs Ghosts as of 2025; docs/engines.md has the rules in words."""

from pacexp.base.jit import compiled, inlined
from pacexp.engines.mspacman import actors
from pacexp.engines.mspacman.actors import FIRST_GHOST_VALUE
from pacexp.engines.mspacman.pills import eat, lay_out_pills
from pacexp.engines.mspacman.rules import LEVEL_TICKS
from pacexp.engines.mspacman.steering import exits_of, is_resting, request_of
from pacexp.engines.mspacman2025.fruit import FRUITS_A_LEVEL, play_fruit, remove_fruit
from pacexp.engines.mspacman2025.lair import house, let_out, move_in_lair
from pacexp.engines.mspacman2025.state import PILL_BITS, MsPacMan2025Tables, head_of
from pacexp.engines.state import BY_CHANCE, CLEARED, DIED, LOST, OVER, TIMED_OUT, State
from pacexp.engines.stream import Stream
from pacexp.maze.direction import LEFT
from pacexp.maze.masks import first_direction, in_mask, opposite
from pacexp.maze.nodes import GHOSTS, Record, Records

_NOBODY = -1


@compiled
def start(tables: MsPacMan2025Tables, state: State, stream: Stream) -> None:
    head_of(state).lives = tables.levels[0].lives
    _start_level(tables.nodes, tables.levels[0], state, stream)


@inlined
def step(tables: MsPacMan2025Tables, state: State, move: int, stream: Stream) -> int:
    return step_supposing(tables, state, move, stream, BY_CHANCE)


@inlined
def step_supposing(
    tables: MsPacMan2025Tables, state: State, move: int, stream: Stream, reversal: int
) -> int:
    if head_of(state).status & OVER:
        return head_of(state).status
    requests = actors.team_requests(tables, state, stream, tables.other_team)
    return step_steered(tables, state, move, requests, stream, reversal)


@inlined
def step_steered(
    tables: MsPacMan2025Tables,
    state: State,
    move: int,
    requests: int,
    stream: Stream,
    reversal: int,
) -> int:
    """The rest of a tick, once the ghosts' requests are known."""
    head, nodes = head_of(state), tables.nodes
    level = tables.levels[head.stage]
    head.status &= TIMED_OUT

    actors.move_pacman(nodes, level, head, move)
    powered = eat(level, state, nodes[level.first_node + head.pacman].pill)
    if powered:
        head.ghost_value = FIRST_GHOST_VALUE
        for ghost in range(level.ghosts_in_maze):
            head.edible_time[ghost] = level.edible_time
    reverses = powered or actors.is_random_reversal(head, stream, reversal)
    for ghost in range(level.ghost_count):
        if head.ghost[ghost] == level.lair:
            move_in_lair(level, head, ghost)
        elif reverses:
            actors.reverse_ghost(nodes, level, head, ghost)
        elif not is_resting(head, ghost):
            _move_ghost(nodes, level, head, ghost, request_of(requests, ghost))
    caught, eaten = False, _NOBODY
    if actors.may_touch(nodes, level, head):
        caught, eaten = _meet_ghosts(nodes, level, head)

    actors.count_down_edible_times(head)
    for ghost in range(level.ghost_count):
        head.lair_time[ghost] = max(head.lair_time[ghost] - 1, 0)
    play_fruit(nodes, level, head, stream)
    actors.give_extra_life(head)
    head.tick += 1
    head.level_time += 1
    if head.pills_left + head.power_pills_left == 0 or head.level_time >= LEVEL_TICKS:
        _end_level(tables.levels, nodes, state, stream)
    elif caught or eaten != _NOBODY:
        _settle(level, head, caught, eaten)
    return head.status


@inlined
def _move_ghost(nodes: Records, level: Record, head: Record, ghost: int, request: int) -> None:
    here, heading = nodes[level.first_node + head.ghost[ghost]], int(head.ghost_heading[ghost])
    exits = exits_of(here, heading)
    if in_mask(exits, request):
        heading = request
    elif not in_mask(exits, heading):
        if here.degree == 0:
            return
        heading = first_direction(exits) if exits else opposite(heading)
    head.ghost[ghost], head.ghost_heading[ghost] = here.exits[heading], heading


@compiled
def _meet_ghosts(nodes: Records, level: Record, head: Record) -> tuple[bool, int]:
    """Whether Pac-Man is caught, and which ghost is eaten. Later ghosts then do nothing."""
    caught = False
    for ghost in range(GHOSTS):
        if not actors.touches(nodes, level, head.pacman, head.ghost[ghost]):
            continue
        if head.edible_time[ghost] > 0:
            head.score += head.ghost_value
            head.ghost_value *= 2
            return caught, ghost
        caught = True
    return caught, _NOBODY


@compiled
def _settle(level: Record, head: Record, caught: bool, eaten: int) -> None:
    if eaten != _NOBODY:
        house(level, head, eaten, level.lair_time[0])
    if caught:
        _lose_life(head)
        if not head.status & OVER:
            _place_actors(level, head)


@compiled
def _end_level(levels: Records, nodes: Records, state: State, stream: Stream) -> None:
    head = head_of(state)
    head.status |= CLEARED
    if head.level_time >= LEVEL_TICKS:
        head.status |= TIMED_OUT
        _lose_life(head)
    if levels[head.stage].is_last:
        head.status |= OVER
    if not head.status & OVER:
        head.stage += 1
        _start_level(nodes, levels[head.stage], state, stream)


@inlined
def _lose_life(head: Record) -> None:
    head.lives -= 1
    head.status |= (DIED | LOST | OVER) if head.lives == 0 else DIED


@inlined
def _start_level(nodes: Records, level: Record, state: State, stream: Stream) -> None:
    head = head_of(state)
    head.level_time, head.fruits_left = 0, FRUITS_A_LEVEL
    lay_out_pills(nodes, level, state, stream)
    _place_actors(level, head)


@compiled
def _place_actors(level: Record, head: Record) -> None:
    head.pacman, head.heading = level.start, LEFT
    head.ghost_value = FIRST_GHOST_VALUE
    remove_fruit(head)
    for ghost in range(GHOSTS):
        house(level, head, ghost, level.lair_time[ghost])
    if level.ghosts_in_maze:  # even if `ghost_count` is 0, as in the original
        let_out(level, head, 0)
        head.lair_time[0] = 0


@inlined
def pill_bits(tables: MsPacMan2025Tables) -> int:
    return PILL_BITS
