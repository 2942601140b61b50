"""What a command says while it works. Results go to stdout, all else to stderr."""

import contextlib
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path


def warn(message: str) -> None:
    print(f"pacexp: warning: {message}", file=sys.stderr)


def inform(message: str) -> None:
    print(message, file=sys.stderr)


def announce_compiling() -> None:
    """Say so if, and only if, this process has to compile."""
    from pacexp.base.jit import compile_clock  # numba is slow to import

    compile_clock.on_first_compile = lambda: inform(
        "Compiling the engine and the agent. This happens once; later runs use the cache."
    )


@contextlib.contextmanager
def progress_bar(total: int, label: str) -> Iterator[Callable[[int], object]]:
    """A function to call with each number of further games. It shows only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda games: None
        return
    from tqdm import tqdm

    with tqdm(total=total, desc=label[:40], unit="game", leave=False, delay=0.01) as bar:
        yield bar.update


def relative_path(path: os.PathLike[str]) -> str:
    """The path from the working folder, if it lies inside."""
    with contextlib.suppress(ValueError):
        return str(Path(path).relative_to(Path.cwd()))
    return str(path)
