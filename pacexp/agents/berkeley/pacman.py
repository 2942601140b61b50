"""What a student's file gets from `import pacman`. The rules are those of the engine berkeley."""

from typing import NamedTuple

from pacexp.agents.berkeley.board import ACTIONS, Board, Food
from pacexp.agents.berkeley.faults import IllegalAction
from pacexp.agents.berkeley.game import AgentState, Directions, Grid, Position, Tile
from pacexp.agents.berkeley.names import with_other_names
from pacexp.base.errors import brief
from pacexp.engines.berkeley.state import HEAD
from pacexp.engines.state import CLEARED, LOST, State, field_reader, place_of

_NUMBERS = {action: number for number, action in enumerate(ACTIONS)}
_NO_ACTION = len(ACTIONS)  # a number that is never legal
# Students' agents break their ties by this order.
_ORDER = (Directions.WEST, Directions.STOP, Directions.EAST, Directions.NORTH, Directions.SOUTH)
_IN_MASK = [[a for a in _ORDER if mask & (1 << _NUMBERS[a])] for mask in range(1 << len(ACTIONS))]

_read_head = field_reader(HEAD, *HEAD.names or ())
_SCORE, _TICK, _PACMAN, _GHOST = map(place_of, ("score", "tick", "pacman", "ghost"))
_PILLS_LEFT, _HEADING, _STATUS = map(place_of, ("pills_left", "heading", "status"))
_FACING, _SCARED, _STANCE = (place_of(n, HEAD) for n in ("ghost_heading", "scared", "stance"))


@with_other_names
class Data(NamedTuple):
    """The parts of `state.data` that students' files read."""

    score: float
    food: Grid
    capsules: list[Tile]
    agentStates: list[AgentState]
    layout: Board


@with_other_names
class GameState:
    """A state never changes. Agent 0 is Pac-Man, and the others are the ghosts."""

    def __init__(self, board: Board, state: State) -> None:
        self._board, self._state, self._head = board, state, _read_head(state)  # type: ignore[arg-type]
        self._is_expanded = False

    def getLegalActions(self, agentIndex: int = 0) -> list[str]:
        board = self._board
        if not 0 <= agentIndex < board.agents:
            raise self._no_agent(agentIndex)
        return _IN_MASK[board.legal_actions(board.tables, self._state, agentIndex)].copy()

    def getLegalPacmanActions(self) -> list[str]:
        return self.getLegalActions(0)

    def generateSuccessor(self, agentIndex: int, action: str) -> "GameState":
        board, state = self._board, self._state.copy()
        if not 0 <= agentIndex < board.agents:
            raise self._no_agent(agentIndex)
        if not board.take_turn(board.tables, state, agentIndex, _NUMBERS.get(action, _NO_ACTION)):
            raise self.illegal(agentIndex, action, "a successor was asked for")
        successor = GameState(board, state)
        board.generated += 1
        if not self._is_expanded:
            self._is_expanded = True
            board.expanded += 1
            board.last_tick = max(board.last_tick, successor._head[_TICK])
        return successor

    def generatePacmanSuccessor(self, action: str) -> "GameState":
        return self.generateSuccessor(0, action)

    def getNumAgents(self) -> int:
        return self._board.agents

    def getScore(self) -> float:
        return float(self._head[_SCORE])

    def isWin(self) -> bool:
        return self._head[_STATUS] & CLEARED > 0

    def isLose(self) -> bool:
        return self._head[_STATUS] & LOST > 0

    def getPacmanPosition(self) -> Tile:
        return self._board.tiles[self._head[_PACMAN]]

    def getPacmanState(self) -> AgentState:
        return AgentState(self.getPacmanPosition(), ACTIONS[self._head[_HEADING]], 0)

    def getGhostPositions(self) -> list[Position]:
        return [ghost.pos for ghost in self.getGhostStates()]

    def getGhostStates(self) -> list[AgentState]:
        head, pose, ghosts = self._head, self._board.ghost_pose, []
        for n in range(self._board.agents - 1):
            position, direction = pose(head[_GHOST + n], head[_FACING + n], head[_STANCE + n])
            ghosts.append(AgentState(position, direction, head[_SCARED + n]))
        return ghosts

    def getGhostPosition(self, agentIndex: int) -> Position:
        return self.getGhostState(agentIndex).getPosition()

    def getGhostState(self, agentIndex: int) -> AgentState:
        if not 0 < agentIndex < self._board.agents:
            raise self._no_agent(agentIndex)
        return self.getGhostStates()[agentIndex - 1]

    def getFood(self) -> Grid:
        return self._food().grid

    def getCapsules(self) -> list[Tile]:
        return self._food().capsules.copy()

    def getNumFood(self) -> int:
        return self._head[_PILLS_LEFT]

    def hasFood(self, x: int, y: int) -> bool:
        return self._food().grid[x][y]

    def getWalls(self) -> Grid:
        return self._board.walls

    def hasWall(self, x: int, y: int) -> bool:
        return self._board.walls[x][y]

    @property
    def data(self) -> Data:
        agents = [self.getPacmanState(), *self.getGhostStates()]
        return Data(self.getScore(), self.getFood(), self.getCapsules(), agents, self._board)

    def deepCopy(self) -> "GameState":
        return GameState(self._board, self._state)

    def __deepcopy__(self, memo: object) -> "GameState":
        return self.deepCopy()

    def __str__(self) -> str:
        return f"{self._board.draw(self._state)}\nScore: {self._head[_SCORE]}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GameState) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[object, ...]:
        return self._head[_SCORE], self._pill_bits(), self.getPacmanState(), *self.getGhostStates()

    def _pill_bits(self) -> bytes:
        return self._state.tobytes()[self._board.pill_bytes]

    def _food(self) -> Food:
        return self._board.food(self._pill_bits())

    def illegal(self, agent: int, action: object, how: str) -> IllegalAction:
        if not (legal := self.getLegalActions(agent)):
            return IllegalAction(f"{how} a game that is over; test isWin() and isLose() first")
        who = f"ghost {agent}" if agent else "Pac-Man"
        return IllegalAction(
            f"{how} the illegal action {brief(action)}; {who} may take {', '.join(legal)}"
        )

    def _no_agent(self, index: int) -> IndexError:
        ghosts = self._board.agents - 1
        return IndexError(f"wrong agent index {index}: Pac-Man is 0, and there are {ghosts} ghosts")
