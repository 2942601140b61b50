"""Hashes the global values that numba builds into a kernel as constants.

A hash of the source files is not enough, since such a value may come from the environment.
"""

import hashlib
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

import numpy as np


def frozen_digest(function: Any, is_skipped: Callable[[Path], bool]) -> str:
    """Hash `function`, its callees and their globals. Functions in skipped files are left out."""
    digest, waiting, seen = hashlib.sha256(), [function], set()
    while waiting:
        value = waiting.pop()
        value = getattr(value, "py_func", value)
        if isinstance(value, int | float | complex | str | bytes | np.generic):
            digest.update(f"{value!r},".encode())
        elif isinstance(value, np.ndarray) and not value.dtype.hasobject:
            digest.update(f"{value.dtype}{value.shape}".encode() + value.tobytes())
        elif isinstance(value, tuple):
            waiting += value
        elif isinstance(value, CodeType):  # a callee may come from a file that no digest covers
            waiting += [value.co_code, value.co_consts, value.co_names]
        elif hasattr(value, "__globals__") and value not in seen:
            seen.add(value)
            if not is_skipped(Path(value.__code__.co_filename)):
                waiting += [*_globals_of(value), value.__defaults__, value.__code__]
    return digest.hexdigest()


def _globals_of(function: Any) -> list[object]:
    """List the globals that `function` names, and what it may read from those that are modules."""
    names, spaces, found = list(_names(function.__code__)), [function.__globals__], []
    for space in spaces:
        for value in (space[name] for name in names if name in space):
            if not isinstance(value, ModuleType):
                found.append(value)
            elif not any(vars(value) is known for known in spaces):
                spaces.append(vars(value))
    return found


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)
