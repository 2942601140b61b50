"""One tick of the console engine; docs/engines.md has the rules in words."""

from pacexp.base.jit import compiled, inlined, unsigned
from pacexp.engines.console.ghosts import move_ghosts
from pacexp.engines.console.rules import TICK_MILLISECONDS
from pacexp.engines.console.state import ALL_GHOSTS, INVINCIBLE, PILL_BITS, head_of
from pacexp.engines.engine import Tables
from pacexp.engines.state import CLEARED, DIED, LOST, OVER, State, set_all_pills, take_pill
from pacexp.engines.stream import Stream
from pacexp.maze.direction import DIRECTION_COUNT, DOWN, LEFT, NO_MOVE, RIGHT, UP
from pacexp.maze.masks import in_mask, opposite
from pacexp.maze.nodes import GHOSTS, Record

POWER_PILL_SECONDS = 11  # less the level number
FIRST_FREE_LIFE = 1000
LONGEST_CHAIN = 27  # a ghost is then worth 2^26 times its points
NOWHERE = -1  # the node of a ghost that is not in play
GHOST_START_HEADINGS = (DOWN, UP, LEFT, RIGHT)


@compiled
def start(tables: Tables, state: State, stream: Stream) -> None:
    head_of(state).lives = tables.levels[0].lives
    _load_level(tables.levels[0], state)


@inlined
def step(tables: Tables, state: State, move: int, stream: Stream, reversal: int) -> int:
    """`reversal` is ignored, since these ghosts never reverse by chance."""
    head = head_of(state)
    if head.status & OVER:
        return head.status
    if head.tick == 0 or head.status & CLEARED:
        move = NO_MOVE  # a level's first tick ignores the move
        if head.tick > 0:
            head.stage += 1
            _load_level(tables.levels[head.stage], state)
    level = tables.levels[unsigned(head.stage)]
    head.status = 0

    here = tables.nodes[unsigned(level.first_node + head.pacman)]
    if 0 <= move < DIRECTION_COUNT and in_mask(here.open, move):
        head.heading = move
    if in_mask(here.open, head.heading):
        head.pacman = here.exits[unsigned(head.heading)]
    if head.edible and _second(head.tick + 1) != _second(head.tick):
        head.seconds_left -= 1
    head.tick += 1
    _eat(level, state, tables.nodes[unsigned(level.first_node + head.pacman)].pill)
    if head.seconds_left < 0:
        head.edible = head.chain = head.seconds_left = 0

    _collide(level, head)
    if head.status & OVER:
        return head.status
    move_ghosts(tables.nodes, level, head, stream)
    _collide(level, head)
    if head.status & OVER:
        return head.status

    if head.score > (FIRST_FREE_LIFE << int(head.free_lives)):
        head.lives += 1
        head.free_lives += 1
    if head.pills_left == 0:
        head.status |= (CLEARED | OVER) if level.is_last else CLEARED
    return head.status


@inlined
def _second(tick: int) -> int:
    """What the clock reads during `tick`."""
    return TICK_MILLISECONDS * (int(tick) - 1) // 1000


@inlined
def _eat(level: Record, state: State, pill: int) -> None:
    head = head_of(state)
    if not take_pill(state, PILL_BITS, pill):
        return
    if pill < level.pill_count:
        head.score += level.pill_points
        head.pills_left -= 1
        return
    head.score += level.power_pill_points
    head.edible = INVINCIBLE | ALL_GHOSTS
    head.seconds_left = POWER_PILL_SECONDS - level.number
    head.chain = 1 if level.arcade_power_pills else max(head.chain, 1)
    if level.arcade_power_pills:
        for ghost in range(GHOSTS):
            head.ghost_heading[ghost] = opposite(head.ghost_heading[ghost])


@inlined
def _collide(level: Record, head: Record) -> None:
    # All four ghosts are tested at once, since in nearly every tick none is met.
    ghosts, pacman = head.ghost, head.pacman
    if (
        (ghosts[0] == pacman)
        | (ghosts[1] == pacman)
        | (ghosts[2] == pacman)
        | (ghosts[3] == pacman)
    ):
        _meet_ghosts(level, head)


@compiled
def _meet_ghosts(level: Record, head: Record) -> None:
    for ghost in range(level.ghost_count):
        if head.ghost[ghost] != head.pacman:
            continue
        if in_mask(head.edible, ghost):
            head.score += level.ghost_points << (head.chain - 1)
            head.chain = min(head.chain + 1, LONGEST_CHAIN)
            head.ghost[ghost] = level.ghost_start[ghost]
            if level.arcade_power_pills:
                head.edible &= ~(1 << ghost)
        else:
            head.lives -= 1
            head.status |= DIED
            if head.lives < 0:
                head.status |= LOST | OVER
            else:
                _place_actors(level, head)
            return


@compiled
def _load_level(level: Record, state: State) -> None:
    head = head_of(state)
    set_all_pills(level, state)
    head.edible = 0
    _place_actors(level, head)


@inlined
def _place_actors(level: Record, head: Record) -> None:
    head.pacman, head.heading = level.start, LEFT
    for ghost in range(GHOSTS):
        head.ghost[ghost] = level.ghost_start[ghost] if ghost < level.ghost_count else NOWHERE
        head.ghost_heading[ghost] = GHOST_START_HEADINGS[ghost]


@inlined
def invincible_ticks_left(tick: int, seconds_left: int) -> int:
    """How many ticks after `tick` will still be invincible."""
    ends_at = 1000 * (TICK_MILLISECONDS * (tick - 1) // 1000 + seconds_left + 1)
    return (ends_at + TICK_MILLISECONDS - 1) // TICK_MILLISECONDS - tick


@inlined
def invincible(tables: Tables, state: State) -> bool:
    return head_of(state).edible != 0


@inlined
def edible_time(tables: Tables, state: State, ghost: int) -> int:
    head = head_of(state)
    if not in_mask(head.edible, ghost):
        return 0
    return invincible_ticks_left(int(head.tick), int(head.seconds_left))


@inlined
def ghost_value(tables: Tables, state: State) -> int:
    head = head_of(state)
    return tables.levels[head.stage].ghost_points << max(head.chain - 1, 0)
