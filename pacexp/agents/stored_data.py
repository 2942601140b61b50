"""Lets a run's copy of an agent find its own copy of data that it opens by a relative path."""

import builtins
import io
import os
from pathlib import Path
from typing import Any

_open = io.open


def read_stored_data(root: Path) -> None:
    """If `root` is a run's agent folder, "plugins/weights.json" is the weights.json in it."""

    def open_stored(file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
        if isinstance(file, str | Path) and not os.path.isabs(file) and mode.strip("bt") == "r":
            parts = Path(file).parts
            copies = (root.joinpath(*parts[first:]) for first in range(len(parts)))
            file = next((copy for copy in copies if copy.is_file()), file)
        return _open(file, mode, *more, **options)

    is_stored = root.name == "agent" and (root.parent / "run.json").is_file()
    builtins.open = io.open = open_stored if is_stored else _open
