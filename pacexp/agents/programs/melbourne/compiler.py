"""Builds a solution and our adapter into one program, in the user's cache."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from pacexp.agents.programs.compiling import CompileError, cached_folder, output_of, run_compiler
from pacexp.agents.programs.melbourne.sources import LOOK_AHEAD, QUEUE, files_to_compile
from pacexp.agents.programs.program import hash_of
from pacexp.base import scratch
from pacexp.base.errors import PacexpError

_OURS = Path(__file__).parent
# The course compiles without optimisation, and so its students' code has only been tried that way.
_OPTIONS = ("-g", "-std=gnu99", "-fcommon", "-w")
# Newer compilers have made errors of these warnings, which students' code often has.
_TOLERATED = (
    *("implicit-function-declaration", "implicit-int", "int-conversion", "return-type"),
    *("return-mismatch", "incompatible-pointer-types", "declaration-missing-parameter-type"),
)
_SANITIZER = "-fsanitize=address"
_ERROR = re.compile(
    r"^(?:(?:.*[/ ])?([^/ :\n]+\.[ch]):(?:([0-9]+):)?\S* |.*: )"
    r"(?:(?:fatal )?error: (?!ld returned|linker command)|(?=undefined ref|multiple def))(.*)",
    re.MULTILINE,
)


def built(files: list[Path], sanitized: bool) -> Path:
    """Return the program made of `files`, of which ai.c is the first."""
    compiler, folder = _find_compiler(), files[0].parent
    command = [compiler, *_OPTIONS, *(f"-Wno-{name}" for name in _TOLERATED)]
    command += [_SANITIZER, "-DPACEXP_SANITIZED"] if sanitized else []

    def build(into: Path) -> None:
        parts = [[str(_OURS / "adapter.c")]]
        for source in files_to_compile(files):
            own = ["-include", str(_OURS / "renames.h"), "-I", str(_OURS)]
            if source.name != LOOK_AHEAD:  # the adapter counts calls from outside the look-ahead
                own.append("-Dexecute_move_t=pacexp_step")
            if source.name == QUEUE and sanitized:
                own.append("-Dpacexp_realloc=pacexp_resize_queue")
            parts.append([*own, f"./{os.path.relpath(source, folder)}"])
        objects = [str(into.with_name(f"{number}.o")) for number in range(len(parts))]
        for part, output in zip(parts, objects, strict=True):
            run_compiler([*command, "-c", *part, "-o", output], folder, _ERROR)
        run_compiler([*command, *objects, "-lm", "-o", str(into / "pacman")], folder, _ERROR)

    names = [os.path.relpath(path, folder) for path in files]
    hashes = hash_of(files), hash_of(_OURS.glob("*.[ch]"))
    key = repr([command, os.stat(compiler).st_mtime, names, hashes])
    return cached_folder("pacexp-c", key.encode(), build) / "pacman"


def has_sanitizer() -> bool:
    """Whether an empty program builds and runs with the address sanitizer."""
    folder = scratch.new_folder()
    (folder / "empty.c").write_text("int main(void) { return 0; }\n")
    try:
        run_compiler([_find_compiler(), _SANITIZER, "empty.c", "-o", "empty"], folder, _ERROR)
        return output_of([str(folder / "empty")], folder, seconds=10)[1] == 0
    except (CompileError, OSError, subprocess.TimeoutExpired):
        return False


def _find_compiler() -> str:
    names = [os.environ["CC"]] if os.environ.get("CC") else ["cc", "gcc", "clang"]
    if found := next(filter(None, map(shutil.which, names)), None):
        return os.path.abspath(found)
    raise PacexpError(
        f"a solution in C needs a compiler, and {names[0]} is not on the PATH; install gcc or clang"
    )
