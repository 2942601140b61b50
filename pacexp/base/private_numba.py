"""Machine code only for what Python calls. This takes numba's private names.

numba optimises each function and makes machine code of it, and does both again in every caller.
Here a function is first a *piece*, which stops at LLVM's code. A `Kernel` that Python calls links
its pieces together, and only then are they optimised.
"""

import contextlib
import copy
import functools
import inspect
from collections.abc import Iterator
from typing import Any

import llvmlite.binding as llvm
from numba import types
from numba.core import registry
from numba.core.codegen import JITCodeLibrary

from pacexp.base.allocation import explain_allocation
from pacexp.base.kernel_cache import CALLED_BACK

_Dispatcher: Any = registry.CPUDispatcher

_SHORT_INTEGERS = (types.int8, types.int16, types.int32)

# How numba's symbols begin.
_FUNCTION, _WRAPPER, _ENVIRONMENT = "_ZN", "_ZN7cpython", "_ZN08NumbaEnv"
_ADDRESSES = (CALLED_BACK, "numba.dynamic.globals")  # which hold for this process alone


class Kernel(_Dispatcher):  # type: ignore[misc]
    """A compiled function."""

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        if not inspect.isgeneratorfunction(self.py_func):  # which needs wrappers of its own
            self._compiler._compile_core = self._wrap_piece
        explain_allocation(self)

    @property
    def _numba_type_(self) -> Any:
        """What compiled callers see in its place."""
        return self._piece._numba_type_

    @functools.cached_property
    def _piece(self) -> "Piece":
        piece = Piece(self.py_func, self.locals, {**self.targetoptions, "no_cpython_wrapper": True})
        piece._cache = copy.copy(self._cache)
        piece._cache.holds_pieces = True
        explain_allocation(piece)
        return piece

    def _wrap_piece(self, arguments: Any, _result_type: Any) -> Any:
        """Link the piece to an entry from Python, and make machine code of both."""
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
        metadata: Any = {"timers": {}}  # numba's dispatcher writes its own in there
        return piece._replace(library=library, entry_point=entry, metadata=metadata)


class Piece(_Dispatcher):  # type: ignore[misc]
    def compile(self, signature: Any) -> Any:
        with _making_pieces(self.targetctx.codegen()):  # also of numba's own `int`, `max`...
            return super().compile(signature)

    def get_call_template(self, arguments: Any, keywords: Any) -> Any:
        """numba compiles a function anew for each constant and each size of integer it is given.

        Ours take any as an int64. A user's may depend on the difference, as in `pair[same(1)]`.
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
        """Without numba's first round, which is there to remove reference counting."""
        passes, builder = self._codegen._module_pass_manager()
        passes.run(self._final_module, builder)


class _PieceLibrary(JITCodeLibrary):
    def _optimize_functions(self, module: Any) -> None:
        """Only shrink the code, since each caller gets a copy."""
        module.data_layout = self._codegen._data_layout
        passes = llvm.create_new_module_pass_manager()
        passes.add_sroa_pass()
        passes.add_dead_code_elimination_pass()
        passes.add_simplify_cfg_pass()
        passes.add_global_dead_code_eliminate_pass()
        passes.run(module, self._codegen._pass_builder())

    def _optimize_final_module(self) -> None:
        """Keep the code for callers to link to, and leave only its globals to be made."""
        module = self._final_module
        exported = [f for f in module.functions if f.linkage == llvm.Linkage.external]
        exported = [function for function in exported if not function.is_declaration]
        names = [variable.name for variable in module.global_variables]
        if any(map(_is_entered, exported)) or any(name.startswith(_ADDRESSES) for name in names):
            return super()._optimize_final_module()
        for function in exported:
            function.linkage = "linkonce_odr"  # so that a caller drops what it has inlined
        lines = [str(self._codegen._create_empty_module(self.name))]
        lines += [f'@"{n}" = common global ptr null' for n in names if n.startswith(_ENVIRONMENT)]
        self._shared_module, self._final_module = module, llvm.parse_assembly("\n".join(lines))


def _is_entered(function: Any) -> bool:
    """From outside compiled code, as is a wrapper for a user's own `njit` or `vectorize`."""
    return function.name.startswith(_WRAPPER) or not function.name.startswith(_FUNCTION)
