"""With foresight a state ends with the game's stream, so that every copy has the game's future."""

from typing import Any

import numpy as np
from numba import types
from numba.extending import lower_builtin, type_callable

from pacexp.base.private_numba import tail_viewer
from pacexp.engines.state import State
from pacexp.engines.stream import STREAM_BYTES, Stream


def stream_to_draw_from(state: State, stream: Stream, foresight: bool) -> Stream:
    """With foresight the state's own, which is a part of it and no copy; else `stream`."""
    return state[-STREAM_BYTES:].view(np.int64) if foresight else stream


# The same in compiled code, where numba could not return a new array without its memory manager.


@type_callable(stream_to_draw_from)
def _(_context: Any) -> Any:
    return lambda state, stream, foresight: stream


lower_builtin(stream_to_draw_from, types.Array, types.Array, types.Boolean)(
    tail_viewer(STREAM_BYTES)
)
