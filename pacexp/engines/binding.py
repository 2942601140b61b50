"""Calls a compiled search once a move without paying numba's dispatch each time."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

from pacexp.base.errors import PacexpError
from pacexp.base.jit import specialised
from pacexp.engines.game import View

T = TypeVar("T")


def bind(function: Callable[..., T], view: View, *fixed: Any) -> Callable[[View], T]:
    """A fast `lambda view: function(view.tables, view.state, view.stream, *fixed)` for one game."""
    tables, stream = view.tables, view.stream
    buffer = bytearray(view._bytes)
    state = np.frombuffer(buffer, np.uint8)
    exact = specialised(function, tables, state, stream, *fixed)

    def call(view: View) -> T:
        if view.stream is not stream:
            raise PacexpError("this search was bound to another game; call kernel.bind again")
        buffer[:] = view._bytes
        return exact(tables, state, stream, *fixed)

    return call
