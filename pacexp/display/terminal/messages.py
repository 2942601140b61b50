"""What a command says while it works. Results go to stdout, all else to stderr."""

import contextlib
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from pacexp.base.clock import compile_clock
from pacexp.experiment.recent import folder_meant

_left: list[Path] = []  # the folder that the user is in, while we work in another


def warn(message: str) -> None:
    inform(f"pacexp: warning: {message}")


def inform(message: str) -> None:
    with contextlib.suppress(OSError):  # a closed pipe or terminal is no reason to stop playing
        print(message, file=sys.stderr)


def announce_compiling() -> None:
    """Say so if, and only if, this process or a worker has to compile."""
    compile_clock.on_first_compile = lambda: inform(
        "Compiling the engine and the agent. This happens once; later runs use the cache."
    )


@contextlib.contextmanager
def progress_bar(total: int, label: str, unit: str = "game") -> Iterator[Callable[[int], object]]:
    """A function to call with each number of further games. It shows only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda games: None
        return
    from tqdm import tqdm

    with tqdm(total=total, desc=label[:40], unit=unit, leave=False, delay=0.01) as bar:
        yield bar.update


@contextlib.contextmanager
def working_in(folder: Path) -> Iterator[None]:
    """Paths are still shown from where the user is."""
    _left.append(Path.cwd())
    try:
        with contextlib.chdir(folder):
            yield
    finally:
        _left.pop()


def folder_given(typed: str) -> Path:
    """The folder that an argument means. Says which, if that is `last`."""
    path = folder_meant(typed)
    if path != Path(os.path.expanduser(typed)):
        inform(f"{typed} is {relative_path(path)}")
    return path


def relative_path(path: os.PathLike[str]) -> str:
    """The path from the user's working folder, if it lies inside."""
    with contextlib.suppress(ValueError):
        return str(Path(path).relative_to(_left[0] if _left else Path.cwd()))
    return str(path)
