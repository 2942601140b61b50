"""One line, in place of numba's screenful, for a compiled function that creates an array."""

import re
from pathlib import Path
from typing import Any

from numba.core.errors import NumbaError

from pacexp.base.errors import CannotAllocate

# numba has no class for this error. Under any other words, its own message is shown.
_NEEDS_MEMORY = re.compile("NRT required|Only accept returning of array")


def explain_allocation(kernel: Any) -> None:
    compile_plainly, code = kernel.compile, kernel.py_func.__code__

    def compile_or_explain(signature: Any) -> Any:
        try:
            return compile_plainly(signature)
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

    kernel.compile = compile_or_explain
