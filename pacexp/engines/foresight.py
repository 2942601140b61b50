"""With foresight a state ends with the game's stream, so that every copy has the game's future."""

from typing import Any

import numpy as np
from numba import types
from numba.core.imputils import impl_ret_borrowed
from numba.extending import lower_builtin, type_callable

from pacexp.engines.state import State
from pacexp.engines.stream import STREAM_BYTES, Stream


def stream_to_draw_from(state: State, stream: Stream, foresight: bool) -> Stream:
    """With foresight the state's own, which is a part of it and no copy; else `stream`."""
    return state[-STREAM_BYTES:].view(np.int64) if foresight else stream


# The same in compiled code, where numba could not return a new array without its memory manager.


@type_callable(stream_to_draw_from)
def _(_context: Any) -> Any:
    return lambda state, stream, foresight: stream


@lower_builtin(stream_to_draw_from, types.Array, types.Array, types.Boolean)  # type: ignore[untyped-decorator]
def _(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    state = context.make_array(signature.args[0])(context, builder, arguments[0])
    stream = context.make_array(signature.args[1])(context, builder, arguments[1])
    last_word = builder.sub(state.nitems, state.nitems.type(STREAM_BYTES))
    own = builder.bitcast(builder.gep(state.data, [last_word]), stream.data.type)
    stream.data = builder.select(arguments[2], own, stream.data)
    return impl_ret_borrowed(context, builder, signature.return_type, stream._getvalue())
