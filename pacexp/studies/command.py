"""What lasts for as long as one command: its warnings, its workers and its temporary files."""

import contextlib
import os
from collections.abc import Iterator, Mapping

from pacexp.base import messages, scratch
from pacexp.display.terminal.progress import announce_compiling
from pacexp.play import workers


@contextlib.contextmanager
def command() -> Iterator[None]:
    """All that a command starts or copies for its agents is gone when the block ends."""
    messages.hold_warnings()
    announce_compiling()
    try:
        yield
        messages.release_warnings()
    finally:
        workers.close_all(keep_ours=True)
        scratch.remove_all()


@contextlib.contextmanager
def in_the_environment(variables: Mapping[str, object]) -> Iterator[None]:
    """Workers inherit the variables of `hydra.job.env_set` from this process."""
    before = {name: os.environ[name] for name in variables if name in os.environ}
    os.environ.update({name: str(value) for name, value in variables.items()})
    try:
        yield
    finally:
        for name in variables:
            del os.environ[name]
        os.environ.update(before)
