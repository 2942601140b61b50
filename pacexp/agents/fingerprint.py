"""A digest of all that a module holds, which changes if a game leaves something in it."""

import copyreg
import gc
import hashlib
import inspect
import io
import logging
import pickle
import uuid
from collections.abc import Iterator, Set
from types import ModuleType, SimpleNamespace
from typing import Any

_BOOKKEEPING = {"__builtins__", "__loader__", "__spec__", "__slotnames__", "__warningregistry__"}
_BOOKKEEPING |= {"__annotate_func__", "__annotations_cache__"}  # from Python 3.14 on
_NOT_STATE = (ModuleType, logging.Logger)
# Their objects that cannot be pickled are properties, locks and the like, and hold no game's state.
_HARMLESS_MODULES = {"builtins", "_abc", "_csv", "_struct", "_thread", "typing", "weakref"}


def fingerprint(module: ModuleType, own_modules: Set[str]) -> str:
    """It looks inside the classes and functions of `own_modules`. In doubt, it always differs."""
    digest = hashlib.sha256()
    try:
        _Pickler(SimpleNamespace(write=digest.update), own_modules).dump(_names(module))
    except Exception:
        return uuid.uuid4().hex
    return digest.hexdigest()


class _Pickler(pickle.Pickler):
    """What it writes is never read back."""

    def __init__(self, file: Any, own_modules: Set[str]) -> None:
        super().__init__(file, pickle.HIGHEST_PROTOCOL)
        self._own_modules = own_modules

    def reducer_override(self, thing: Any) -> Any:
        if thing is tuple or type(thing) in copyreg.dispatch_table:
            return NotImplemented
        if inspect.isclass(thing) or inspect.isfunction(thing):
            return _holding(_inside(thing) if thing.__module__ in self._own_modules else id(thing))
        if isinstance(thing, _NOT_STATE) or hasattr(type(thing), "get_compile_result"):  # a kernel
            return _holding(id(thing))
        if isinstance(thing, io.IOBase):
            is_read = not thing.closed and thing.readable() and thing.seekable()
            return _holding(thing.tell() if is_read else id(thing))
        if isinstance(thing, classmethod | staticmethod):
            return _holding(thing.__func__)
        if hasattr(type(thing), "cache_info"):
            is_own = thing.__module__ in self._own_modules
            return _holding(gc.get_referents(thing) if is_own else thing.cache_info().currsize)
        if type(thing).__name__ == "_lru_list_elem":  # whose key and result the cache has shown
            return _holding(None)
        try:
            reduced = thing.__reduce_ex__(pickle.HIGHEST_PROTOCOL)
        except Exception:
            is_open = hasattr(thing, "__dict__") or type(thing).__module__ in _HARMLESS_MODULES
            if isinstance(thing, Iterator) or not is_open:  # a generator, say, or a database
                raise
            return _holding(getattr(thing, "__dict__", None))
        return _holding(reduced) if isinstance(reduced, str) else _holding(_listed(reduced))


def _holding(state: object) -> tuple[Any, ...]:
    return tuple, (), [state]


def _listed(reduced: tuple[Any, ...]) -> list[Any]:
    """The last parts of a reduction are iterators over a container's items."""
    return [*reduced[1:3], *(list(items) for items in reduced[3:5] if items is not None)]


def _inside(thing: Any) -> object:
    if inspect.isclass(thing):
        return _names(thing)
    cells = [cell.cell_contents for cell in thing.__closure__ or ()]
    return thing.__defaults__, thing.__kwdefaults__, cells, vars(thing)


def _names(owner: object) -> dict[str, Any]:
    return {name: value for name, value in vars(owner).items() if name not in _BOOKKEEPING}
