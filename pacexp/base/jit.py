"""The decorators that compile a function with numba."""

from collections.abc import Callable
from typing import Any, TypeVar

import numba

from pacexp.base import compile_watch, kernel_cache, private_numba

F = TypeVar("F", bound=Callable[..., Any])

_OPTIONS = {"nogil": True, "error_model": "numpy", **private_numba.WITHOUT_MEMORY_MANAGER}
INLINE_OPTIONS: Any = {**_OPTIONS, "forceinline": True}


def compiled(function: F) -> F:
    """Compile `function` and cache it on disk. It may use arrays but not create them."""
    return _compile(function, _OPTIONS)


def inlined(function: F) -> F:
    """Compile `function` like `compiled`, and merge it into its callers. Use this in hot loops."""
    return _compile(function, INLINE_OPTIONS)


def spliced(function: F) -> F:
    """Paste a one-line `function` into its callers' source, so it is not compiled by itself."""
    return _compile(function, {**_OPTIONS, "inline": "always"})


def _compile(function: F, options: dict[str, Any]) -> F:
    if numba.config.DISABLE_JIT:  # type: ignore[attr-defined]
        return function
    kernel: Any = private_numba.Kernel(function, targetoptions={**options, "nopython": True})
    compile_watch.expect(function.__code__)
    kernel_cache.cache_on_disk(kernel)
    return kernel


def specialised(function: F, *examples: Any) -> F:
    """Return the machine code of `function` for arguments that are typed like `examples`.

    Calling it is a microsecond faster, because nothing checks the types. They must be right.
    """
    if not hasattr(function, "compile"):  # NUMBA_DISABLE_JIT
        return function
    return function.compile(tuple(map(numba.typeof, examples)))


def warm_up() -> None:
    """Load the rest of numba, which it would leave until the first kernel is called."""
    private_numba.load_compiler()
