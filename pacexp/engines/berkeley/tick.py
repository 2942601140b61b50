"""One tick of the berkeley engine, which the course calls a round. docs/engines.md has the rules.

There is one level, so nodes are numbered alike in the maze and in the tables.
"""

from pacexp.base.jit import compiled, inlined, unsigned
from pacexp.engines.berkeley import rules
from pacexp.engines.berkeley.ghosts import choose_way, legal_ways
from pacexp.engines.berkeley.state import HALFWAY, ON_TILE, PILL_BITS, SNAPPED, head_of
from pacexp.engines.engine import Tables
from pacexp.engines.state import CLEARED, DIED, LOST, OVER, STOPPED, State, set_all_pills, take_pill
from pacexp.engines.stream import Stream, draw
from pacexp.maze.direction import DIRECTION_COUNT, DOWN, LEFT
from pacexp.maze.masks import in_mask, opposite
from pacexp.maze.nodes import GHOSTS

PACMAN = 0  # as an agent of the course; agent n is ghost n - 1
STOP = DIRECTION_COUNT  # Pac-Man's fifth action


@compiled
def start(tables: Tables, state: State, stream: Stream) -> None:
    head, level = head_of(state), tables.levels[0]
    set_all_pills(level, state)
    head.pacman, head.heading, head.lives = level.start, STOPPED, 1
    for ghost in range(level.ghost_count):
        _send_home(tables, state, ghost)
    draw(stream, 1)  # the first draw is nearly the same for all small seeds


@inlined
def step(tables: Tables, state: State, move: int, stream: Stream, reversal: int) -> int:
    """`reversal` is ignored, since these ghosts never reverse by chance."""
    head = head_of(state)
    if not head.status & OVER:
        _move_pacman(tables, state, move)
    for ghost in range(tables.levels[0].ghost_count):
        if not head.status & OVER:
            _move_ghost(tables, state, ghost, choose_way(tables, state, ghost, stream))
    return head.status


@inlined
def legal_actions(tables: Tables, state: State, agent: int) -> int:
    """A mask of the directions, and of STOP, that an agent may choose."""
    head = head_of(state)
    if head.status & OVER:
        return 0
    if agent == PACMAN:
        return int(tables.nodes[unsigned(head.pacman)].open) | (1 << STOP)
    return legal_ways(tables, state, agent - 1)


@compiled
def take_turn(tables: Tables, state: State, agent: int, action: int) -> bool:
    """Move one agent, if the action is legal. Returns whether it is."""
    if not in_mask(legal_actions(tables, state, agent), action):
        return False
    if agent == PACMAN:
        _move_pacman(tables, state, action)
    else:
        _move_ghost(tables, state, agent - 1, action)
    return True


@inlined
def _move_pacman(tables: Tables, state: State, move: int) -> None:
    head, level = head_of(state), tables.levels[0]
    here = tables.nodes[unsigned(head.pacman)]
    if 0 <= move < DIRECTION_COUNT and in_mask(here.open, move):
        head.pacman, head.heading = here.exits[unsigned(move)], move
    head.tick += 1
    head.score -= rules.TICK_COST

    pill = tables.nodes[unsigned(head.pacman)].pill
    if take_pill(state, PILL_BITS, pill):
        if pill < level.pill_count:
            head.score += rules.PILL_POINTS
            head.pills_left -= 1
        else:
            for ghost in range(level.ghost_count):
                head.scared[ghost] = rules.SCARED_TICKS
        if head.pills_left == 0:
            head.score += rules.WIN_POINTS
            head.status = CLEARED | OVER
    for ghost in range(level.ghost_count):
        _collide(tables, state, ghost)


@inlined
def _move_ghost(tables: Tables, state: State, ghost: int, way: int) -> None:
    head = head_of(state)
    head.ghost_heading[ghost] = way
    if head.stance[ghost] == HALFWAY:
        head.stance[ghost] = ON_TILE
    else:
        head.ghost[ghost] = tables.nodes[unsigned(head.ghost[ghost])].exits[unsigned(way)]
        head.stance[ghost] = HALFWAY if head.scared[ghost] else ON_TILE
    if head.scared[ghost] == 1:
        # The course rounds a half up, and its y grows upwards.
        if head.stance[ghost] == HALFWAY and way in (DOWN, LEFT):
            head.ghost[ghost] = _node_behind(tables, state, ghost)
        head.stance[ghost] = SNAPPED
    if head.scared[ghost]:
        head.scared[ghost] -= 1
    _collide(tables, state, ghost)


@inlined
def _collide(tables: Tables, state: State, ghost: int) -> None:
    head = head_of(state)
    if head.ghost[ghost] != head.pacman and (
        head.stance[ghost] != HALFWAY or _node_behind(tables, state, ghost) != head.pacman
    ):
        return
    if head.scared[ghost]:
        head.score += rules.GHOST_POINTS
        _send_home(tables, state, ghost)
    elif not head.status & CLEARED:
        head.score -= rules.DEATH_COST
        head.lives, head.status = 0, DIED | LOST | OVER


@inlined
def _node_behind(tables: Tables, state: State, ghost: int) -> int:
    head = head_of(state)
    return int(tables.nodes[head.ghost[ghost]].exits[opposite(head.ghost_heading[ghost])])


@inlined
def _send_home(tables: Tables, state: State, ghost: int) -> None:
    head, level = head_of(state), tables.levels[0]
    head.ghost[ghost] = level.ghost_start[ghost]
    head.ghost_heading[ghost] = STOPPED + level.start_heading[ghost]
    head.scared[ghost], head.stance[ghost] = 0, ON_TILE


@inlined
def invincible(tables: Tables, state: State) -> bool:
    timers = 0
    for ghost in range(GHOSTS):
        timers += int(head_of(state).scared[ghost])
    return timers > 0


@inlined
def edible_time(tables: Tables, state: State, ghost: int) -> int:
    return int(head_of(state).scared[ghost])


@inlined
def ghost_value(tables: Tables, state: State) -> int:
    return rules.GHOST_POINTS
