"""A process that plays games for another. It is sent an `Assignment`, and then seeds."""

import os
import sys
from collections.abc import Iterator
from time import perf_counter
from typing import Any

from pacexp.agents.playthrough import Playthrough
from pacexp.agents.recipe import Recipe
from pacexp.base.errors import PacexpError
from pacexp.base.jit import compile_clock
from pacexp.base.process import Reply
from pacexp.experiment.job import Assignment
from pacexp.experiment.playing import play_game

_HEARTBEAT_SECONDS = 0.25


def serve(requests: Iterator[Any], reply: Reply) -> None:
    """Answers an assignment with `ready` or `error`, and a seed with signs of life and `game`."""
    last_beat = 0.0

    def beat(play: Playthrough) -> None:
        nonlocal last_beat
        if perf_counter() - last_beat > _HEARTBEAT_SECONDS:
            last_beat = perf_counter()
            reply({"tick": len(play.moves)})

    compile_clock.on_change = lambda: reply({"compiling": compile_clock.busy})
    for request in requests:
        if isinstance(request, Assignment):
            os.chdir(request.folder)
            sys.path[:] = request.import_path
            job = request.job
            reply({"importing": True})
            try:
                recipe = Recipe(job.agent)
                sources = {name: text.hex() for name, text in recipe.loaded.sources.items()}
                reply({"ready": recipe.settings, "warnings": recipe.warnings, "sources": sources})
            except PacexpError as error:
                reply({"error": str(error)})
        else:
            reply({"game": play_game(job, recipe, request, beat).as_json()})
