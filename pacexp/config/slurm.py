"""What a Slurm cluster needs beyond submitit's launcher."""

import contextlib
import re
import subprocess
from collections.abc import Iterator

_LONGEST_ARRAY = 1000  # its default limit is 1,001


class Slurm:
    """The cluster's settings, as far as it tells them."""

    def __init__(self) -> None:
        self._settings = b""
        with contextlib.suppress(OSError, subprocess.SubprocessError):
            command = ["scontrol", "show", "config"]
            self._settings = subprocess.run(command, capture_output=True, timeout=20).stdout

    @property
    def longest_array(self) -> int:
        """It takes a batch of jobs as one array, and refuses one that is too long."""
        limit = re.search(rb"MaxArraySize\s*=\s*([0-9]+)", self._settings)
        return max(1, min(int(limit[1]), _LONGEST_ARRAY)) if limit else _LONGEST_ARRAY

    @property
    def warnings(self) -> list[str]:
        """submitit learns of a job's death from `sacct` alone."""
        if not re.search(rb"AccountingStorageType\s*=\s*\S*(none|null)", self._settings):
            return []
        return [
            "this Slurm keeps no accounts, so a job that dies goes unnoticed; if squeue shows none "
            "and pacexp still waits, press Ctrl-C and go on with resume=FOLDER"
        ]


@contextlib.contextmanager
def leaving_if_requeued() -> Iterator[None]:
    """A pre-empted job asks to be requeued, and is refused if Slurm has done that already.

    It must then leave no result, or that would count in place of its next start's.
    """
    try:
        yield
    except subprocess.CalledProcessError as error:
        if error.cmd[:2] == ["scontrol", "requeue"]:
            raise SystemExit(1) from None
        raise
