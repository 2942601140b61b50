"""How pacexp compiles: numba's options."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import numba
from numba.core.registry import cpu_target

from pacexp.base import compile_watch, kernel_cache
from pacexp.base.pieces import Kernel

F = TypeVar("F", bound=Callable[..., Any])

# Without numba's runtime there is no reference counting, which would cost more than the rules.
_OPTIONS = {
    "nogil": True,
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
}
INLINE_OPTIONS: Any = {**_OPTIONS, "forceinline": True}


def compiled(function: F) -> F:
    """Compile with numba and cache on disk. The function may use arrays but not create them."""
    return _compile(function, _OPTIONS)


def inlined(function: F) -> F:
    """Like `compiled`, and merged into its compiled callers: for the inside of hot loops."""
    return _compile(function, INLINE_OPTIONS)


def spliced(function: F) -> F:
    """Like `inlined`, for one-liners: pasted into the caller's source, not compiled apart."""
    return _compile(function, {**_OPTIONS, "inline": "always"})


def _compile(function: F, options: dict[str, Any]) -> F:
    if numba.config.DISABLE_JIT:  # type: ignore[attr-defined]
        return function
    source = Path(function.__code__.co_filename)
    kernel: Any = Kernel(function, targetoptions={**options, "nopython": True})
    compile_watch.expect(function.__code__)
    if source.is_file():
        kernel_cache.cache_on_disk(kernel, source)
    return kernel


def specialised(function: F, *examples: Any) -> F:
    """The machine code for arguments typed like `examples`, which it must then always get.

    Calling it skips numba's look at each argument's type, a microsecond or more.
    """
    if not hasattr(function, "compile"):  # NUMBA_DISABLE_JIT
        return function
    return function.compile(tuple(map(numba.typeof, examples)))


def warm_up() -> None:
    """Load the rest of numba, which it would leave until the first kernel is called."""
    kernel_cache.import_array_math()
    cpu_target.target_context.refresh()
