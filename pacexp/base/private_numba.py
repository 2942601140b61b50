"""Every use of numba's and llvmlite's private names. Each section says what it gains.

pyproject.toml holds numba below its next minor release for the sake of this file. After an upgrade,
tests/processes/test_kernel_cache.py tells whether the names still work.
"""

import contextlib
import copy
import functools
import hashlib
import inspect
import itertools
import pickle
import re
import secrets
import sys
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
from numba import _helperlib, types
from numba.core import caching, cgutils, registry
from numba.core.bytecode import FunctionIdentity
from numba.core.codegen import JITCodeLibrary
from numba.core.dispatcher import Dispatcher
from numba.core.errors import NumbaError
from numba.core.imputils import impl_ret_borrowed
from numba.extending import intrinsic

from pacexp.base.errors import CannotAllocate
from pacexp.base.system import after_fork

# Without numba's memory manager, a node of the search takes 120 ns in place of 280.
WITHOUT_MEMORY_MANAGER = {"_nrt": False, "no_cfunc_wrapper": True}

# How numba's symbols begin.
_FUNCTION, _WRAPPER, _ENVIRONMENT = "_ZN", "_ZN7cpython", "_ZN08NumbaEnv"
_RECURSIVE = ".numba.unresolved$"  # a function that is called by one of its own callees
_ADDRESSES = (_RECURSIVE, "numba.dynamic.globals")  # these are valid in one process only

_SHORT_INTEGERS = (types.int8, types.int16, types.int32)
_ARRAY_MATH, _BLAS = "numba.np.arraymath", "scipy.linalg.cython_blas"
# numba has no class for this error. If its words change, the user sees numba's own message.
_NEEDS_MEMORY = re.compile("NRT required|Only accept returning of array")

_CPUDispatcher: Any = registry.CPUDispatcher


# Starting and seeding.


def load_compiler() -> None:
    """Load the parts of numba that it would otherwise load when the first kernel is called.

    numba imports scipy.linalg only to see that it is installed. Skipping that saves 0.2 s.
    """
    if _BLAS not in sys.modules and _ARRAY_MATH not in sys.modules:
        sys.modules[_BLAS] = None  # type: ignore[assignment]
        try:
            vars(import_module(_ARRAY_MATH))["_HAVE_BLAS"] = True
        finally:
            del sys.modules[_BLAS]
    registry.cpu_target.target_context.refresh()


def seed_compiled_generators(seed: int) -> None:
    """Seed `random` and `numpy.random` for compiled code, where numba has its own generators.

    The public way is a compiled function, which would add 0.15 s to a first run.
    """
    helpers: Any = _helperlib
    helpers.rnd_seed(helpers.rnd_get_py_state_ptr(), seed)
    helpers.rnd_seed(helpers.rnd_get_np_state_ptr(), seed ^ 1)


def _number_functions_from_a_random_start() -> None:
    """Keep the symbols that different processes put into the cache apart.

    A symbol is made of a function's module, name and number. If every process counted from 1, two
    cached functions could share a symbol, and the one loaded first would run in place of the other.
    """
    FunctionIdentity._unique_ids = itertools.count(secrets.randbits(60))


_number_functions_from_a_random_start()
after_fork(_number_functions_from_a_random_start)


# Views of arrays. numba's own views and slices need its memory manager.


@intrinsic
def copy_bytes(_typing: Any, source: Any, target: Any) -> Any:
    """In compiled code, copy the byte array `source` to the start of `target`."""

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        read = context.make_array(source)(context, builder, arguments[0])
        written = context.make_array(target)(context, builder, arguments[1])
        cgutils.raw_memmove(builder, written.data, read.data, read.nitems, 1)
        return context.get_dummy_value()

    if source.layout == target.layout == "C" and target.mutable:
        return types.none(source, target), generate
    return None


def record_viewer(record: Any) -> Any:
    """Make a function for compiled code that views the start of an array as a `record`."""

    @intrinsic
    def view_as_record(_typing: Any, array: Any) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            data = context.make_array(array)(context, builder, arguments[0]).data
            return builder.bitcast(data, context.get_value_type(record))

        return record(array), generate

    return view_as_record


def tail_viewer(tail_bytes: int) -> Callable[..., Any]:
    """Make the code, for `lower_builtin`, of a function of (row, other, wants_tail).

    The function returns the row's last bytes, typed and shaped like `other`; or else `other`.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        row = context.make_array(signature.args[0])(context, builder, arguments[0])
        other = context.make_array(signature.args[1])(context, builder, arguments[1])
        start = builder.sub(row.nitems, row.nitems.type(tail_bytes))
        tail = builder.bitcast(builder.gep(row.data, [start]), other.data.type)
        other.data = builder.select(arguments[2], tail, other.data)
        return impl_ret_borrowed(context, builder, signature.return_type, other._getvalue())

    return generate


# Machine code only for what Python calls, which takes a first compile from 10 s to 6.
#
# numba optimises each function and makes machine code of it, and does both again in every caller.
# Here a function is first compiled to a *piece*: LLVM code that is not optimised. When Python calls
# a `Kernel`, its pieces are linked together and optimised once.


class _Function(_CPUDispatcher):  # type: ignore[misc]
    """A function that is compiled without numba's memory manager."""

    def compile(self, signature: Any) -> Any:
        """If the function creates an array, say so in one line. numba would fill the screen."""
        code = self.py_func.__code__
        try:
            return super().compile(signature)
        except NumbaError as error:
            if not _NEEDS_MEMORY.search(str(error)):
                raise
            found = re.search(rf"{re.escape(code.co_filename)} \((\d+)\)", str(error))
        line = f", line {found[1]}" if found else ""
        raise CannotAllocate(
            f"{code.co_name} ({Path(code.co_filename).name}{line}) creates an array, a list or a "
            "dict, and compiled functions cannot: for speed, they run without numba's memory "
            "manager; make the array once in Python, pass it in, and fill it element by element"
        )


class Kernel(_Function):
    """A compiled function that both Python and compiled code can call."""

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        if not inspect.isgeneratorfunction(self.py_func):  # a generator needs numba's wrappers
            self._compiler._compile_core = self._link_pieces

    @property
    def _numba_type_(self) -> Any:
        """Compiled callers call the kernel's piece."""
        return self._piece._numba_type_

    @functools.cached_property
    def _piece(self) -> "_Piece":
        options = {**self.targetoptions, "no_cpython_wrapper": True}
        piece = _Piece(self.py_func, self.locals, options)
        piece._cache = copy.copy(self._cache)
        piece._cache.holds_pieces = True
        return piece

    def _link_pieces(self, arguments: Any, _result_type: Any) -> Any:
        """Link the kernel's piece to an entry point for Python, and make machine code of both."""
        self._piece.compile(arguments)
        piece = self._piece.overloads[tuple(arguments)]
        context = self.targetctx.subtarget(enable_nrt=False)
        library = _KernelLibrary(context.codegen(), self.__name__)
        library.enable_object_caching()
        library.add_linking_library(piece.library)
        with context.push_code_library(library):
            context.create_cpython_wrapper(
                library, piece.fndesc, piece.environment, call_helper=None, release_gil=True
            )
        entry = context.get_executable(library, piece.fndesc, piece.environment)
        metadata: Any = {"timers": {}}  # numba's dispatcher writes its timings in there
        return piece._replace(library=library, entry_point=entry, metadata=metadata)


class _Piece(_Function):
    def compile(self, signature: Any) -> Any:
        with _making_pieces(self.targetctx.codegen()):  # also of numba's own `int`, `max`...
            return super().compile(signature)

    def get_call_template(self, arguments: Any, keywords: Any) -> Any:
        """Compile pacexp's functions once for all integers, and not for each size and constant.

        A user's function keeps numba's way, since code like `pair[same(1)]` needs the constant.
        """
        if self.__module__.startswith("pacexp."):
            kinds = map(types.unliteral, arguments)
            arguments = tuple(types.int64 if kind in _SHORT_INTEGERS else kind for kind in kinds)
        return super().get_call_template(arguments, keywords)


@contextlib.contextmanager
def _making_pieces(codegen: Any) -> Iterator[None]:
    before, codegen._library_class = codegen._library_class, _PieceLibrary
    try:
        yield
    finally:
        codegen._library_class = before


class _KernelLibrary(JITCodeLibrary):
    def _optimize_final_module(self) -> None:
        """Skip numba's first round of optimisation, which only removes reference counting."""
        passes, builder = self._codegen._module_pass_manager()
        passes.run(self._final_module, builder)


class _PieceLibrary(JITCodeLibrary):
    def _optimize_functions(self, module: Any) -> None:
        """Only shrink the piece's code, since each caller gets a copy of it."""
        module.data_layout = self._codegen._data_layout
        passes = llvm.create_new_module_pass_manager()
        passes.add_sroa_pass()
        passes.add_dead_code_elimination_pass()
        passes.add_simplify_cfg_pass()
        passes.add_global_dead_code_eliminate_pass()
        passes.run(module, self._codegen._pass_builder())

    def _optimize_final_module(self) -> None:
        """Keep the piece's code for callers to link to. Only its globals become machine code."""
        module = self._final_module
        exported = [f for f in module.functions if f.linkage == llvm.Linkage.external]
        exported = [function for function in exported if not function.is_declaration]
        names = [variable.name for variable in module.global_variables]
        if any(map(_is_entry_point, exported)) or any(n.startswith(_ADDRESSES) for n in names):
            return super()._optimize_final_module()
        for function in exported:
            function.linkage = "linkonce_odr"  # so that a caller drops what it has inlined
        lines = [str(self._codegen._create_empty_module(self.name))]
        lines += [f'@"{n}" = common global ptr null' for n in names if n.startswith(_ENVIRONMENT)]
        self._shared_module, self._final_module = module, llvm.parse_assembly("\n".join(lines))


def _is_entry_point(function: Any) -> bool:
    """Whether Python or numpy calls the function, as with a user's own `njit` or `vectorize`."""
    return function.name.startswith(_WRAPPER) or not function.name.startswith(_FUNCTION)


# A disk cache that can be trusted. numba's own misses an edit to a callee in another file, and runs
# whatever it finds on disk.


def cache_on_disk(kernel: Any, folder: Path, version: Callable[[], object]) -> None:
    """Cache `kernel` under `folder`. An entry is used only while `version()` stays the same."""
    kernel._cache = _Cache(kernel.py_func, folder, version)


def take_over_caching(try_to_cache: Callable[[Any], bool]) -> None:
    """Offer each `njit(cache=True)` to `try_to_cache`. If that returns False, numba caches it."""

    def enable_caching(kernel: Any) -> None:
        if not try_to_cache(kernel):
            _numbas_enable_caching(kernel)

    Dispatcher.enable_caching = enable_caching  # type: ignore[method-assign, assignment]


_numbas_enable_caching = Dispatcher.enable_caching


class _Locator(caching.UserProvidedCacheLocator):
    """The place of one function's entries. The function's source file need not exist any more."""

    def __init__(self, function: Any, folder: Path) -> None:
        super().__init__(function, function.__code__.co_filename)
        self._cache_path = str(folder / self.get_suitable_cache_subpath(self._py_file))

    def from_function(self, _function: Any, _file: str) -> "_Locator":  # type: ignore[override]
        return self

    def get_source_stamp(self) -> None:
        """The source file is not looked at, since the version in each entry's key covers it."""


class _Cache(caching.FunctionCache):
    holds_pieces = False
    """A kernel and its piece are separate entries."""

    def __init__(self, function: Any, folder: Path, version: Callable[[], object]) -> None:
        class InFolder(caching.CompileResultCacheImpl):
            _locator_classes: Any = (_Locator(function, folder),)

        self._impl_class, self._version = InFolder, version
        super().__init__(function)
        self._cache_file.__class__ = _CheckedFiles

    def save_overload(self, signature: Any, result: Any) -> None:
        names = (variable.name for variable in result.library._final_module.global_variables)
        if any(name.startswith(_RECURSIVE) for name in names):
            return  # loading such an entry would abort the process
        with contextlib.suppress(OSError):  # a full or read-only disk costs only compile time
            super().save_overload(signature, result._replace(type_annotation=None))  # slow to print

    def _index_key(self, signature: Any, codegen: Any) -> Any:
        return super()._index_key(signature, codegen), self._version(), self.holds_pieces


class _CheckedFiles(caching.IndexDataCacheFile):
    """Each entry holds its key and a checksum. An entry that does not match is compiled again.

    That covers damage, and two processes that give one file name to different entries.
    """

    def save(self, key: Any, data: Any) -> None:
        entry = self._dump((key, data))
        super().save(key, (hashlib.sha256(entry).digest(), entry))

    def load(self, key: Any) -> Any:
        with contextlib.suppress(Exception):  # a damaged pickle can raise anything
            checksum, entry = super().load(key)
            if hashlib.sha256(entry).digest() == checksum:
                stored_key, data = pickle.loads(entry)
                return data if stored_key == key else None
        return None

    def _load_index(self) -> dict[Any, str]:
        try:
            return super()._load_index()
        except Exception:
            return {}
