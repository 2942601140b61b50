"""Turns a class with `getAction` into an agent of ours."""

import ast
import contextlib
import inspect
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar

from pacexp.agents.berkeley.board import ACTIONS, Board
from pacexp.agents.berkeley.names import names_of
from pacexp.agents.berkeley.pacman import GameState
from pacexp.agents.faults import AgentError
from pacexp.engines.game import View
from pacexp.maze.direction import DIRECTIONS, Direction

_MOVES = dict(zip(ACTIONS, (*DIRECTIONS, None), strict=True))


class BerkeleyAgent:
    students_class: ClassVar[type]

    def __init__(self, controller: str = "", **options: Any) -> None:
        """Options arrive as text, as in the course, unless their default is a number."""
        declared = inspect.signature(self.students_class).parameters
        for name, value in options.items():
            default = declared[name].default if name in declared else None
            if value is not None and not isinstance(default, int | float):
                options[name] = str(value)
        self._student = self.students_class(**options)
        self._get_action: Any = _method(self._student, "getAction")
        self._board: Board | None = None

    def act(self, view: View) -> Direction | None:
        is_first_move = self._board is None
        board = self._board = self._board or Board(view)
        board.begin_move(view.tick)
        state = GameState(board, view.state)
        if is_first_move and (register := _method(self._student, "registerInitialState")):
            register(state.deepCopy())
        action = self._get_action(state)
        view.report(board.expanded, board.generated, board.last_tick - view.tick)
        if action not in state.getLegalActions():
            raise state.illegal(0, action, "getAction returned")
        return _MOVES[action]

    def end_game(self, view: View) -> None:
        if self._board and (final := _method(self._student, "final")):
            final(GameState(self._board, view.state))


def agent_class_for(module: ModuleType, controller: object) -> type[BerkeleyAgent]:
    """Wrap the class named `controller`. The options of that class become `agent.*` keys."""
    classes = {
        name: value
        for name, value in vars(module).items()
        if inspect.isclass(value) and _method(value, "getAction")
    }
    name = next(iter(classes)) if controller is None and len(classes) == 1 else str(controller)
    if name not in classes:
        file = Path(module.__file__ or "").name
        cause = "choose a class" if controller is None else f"there is no agent class {name}"
        raise AgentError(
            f"{cause}: {file} has {', '.join(classes) or 'none'}; "
            f"write {file}:CLASS, or agent.controller=CLASS"
        )
    options = [
        _with_typed_default(option)
        for option in inspect.signature(classes[name]).parameters.values()
        if option.name != "index" and option.kind is not option.VAR_POSITIONAL
    ]
    chosen = inspect.Parameter("controller", inspect.Parameter.KEYWORD_ONLY, default=name)
    members = {"students_class": classes[name], "__module__": module.__name__}
    signature = inspect.Signature([chosen, *options])
    return type(name, (BerkeleyAgent,), members | {"__signature__": signature})


def _with_typed_default(option: inspect.Parameter) -> inspect.Parameter:
    """A default of '2' is shown as 2, so that the key can be swept and tuned like any number."""
    if option.kind is option.VAR_KEYWORD:
        return option
    option = option.replace(kind=option.KEYWORD_ONLY, annotation=option.empty)
    with contextlib.suppress(ValueError, SyntaxError):
        if isinstance(number := ast.literal_eval(option.default), int | float):
            return option.replace(default=number)
    return option


def _method(owner: object, usual_name: str) -> Callable[..., Any] | None:
    return next((getattr(owner, n) for n in names_of(usual_name) if hasattr(owner, n)), None)
