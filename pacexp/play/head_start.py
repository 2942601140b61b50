"""Starts the slow imports that playing needs. This module itself imports nothing slow."""

import os

from pacexp.base import system
from pacexp.base.collector import collector
from pacexp.base.system import fork_server

WORKER_MAIN = "pacexp.play.worker_main"
HASH_SEED = {"PYTHONHASHSEED": "0"}
"""In this environment, a set of strings has the same order every time."""


def import_engines() -> None:
    """Import the engines, and with them all of numba, in the quickest way."""
    with collector.paused():
        import pacexp.engines.game  # noqa: F401
        from pacexp.base.private_numba import load_compiler

        load_compiler()


def prepare_workers() -> None:
    """Have the workers' imports begin now, on another core."""
    if system.IS_LINUX:
        fork_server.start(WORKER_MAIN, os.environ | HASH_SEED)
