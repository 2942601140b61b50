"""A hint for the indexes of hot loops."""

from typing import Any

from numba import types
from numba.extending import lower_builtin, type_callable


def unsigned(index: int) -> int:
    """For an index that is never negative. numba then need not allow for counting from the end."""
    return index


@type_callable(unsigned)
def _(_context: Any) -> Any:
    return lambda index: types.uintp if isinstance(index, types.Integer) else None


@lower_builtin(unsigned, types.Integer)  # type: ignore[untyped-decorator]
def _(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return context.cast(builder, arguments[0], signature.args[0], types.uintp)
