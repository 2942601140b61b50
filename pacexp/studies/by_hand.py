"""`pacexp play`: a single run whose one game a person plays at the keyboard."""

import sys
from collections.abc import Iterator, Sequence

from pacexp.agents.discovery import Plugin
from pacexp.agents.snapshot import Snapshot
from pacexp.base.errors import PacexpError
from pacexp.config.jobs import JobMaker
from pacexp.config.request import read_single
from pacexp.config.studies import make_study, of_one_game
from pacexp.display.terminal.screen import is_screen
from pacexp.play.pool import Progress
from pacexp.play.run import Run
from pacexp.play.worker import Played
from pacexp.studies.command import command
from pacexp.studies.loop import Finished
from pacexp.studies.start import folder_for, play

_HUMAN = Plugin("human", module="pacexp.display.terminal.human:Human")


def run_by_hand(arguments: Sequence[str]) -> Finished:
    request = of_one_game(read_single(arguments))
    if any(override.section == "agent" for override in request.overrides):
        raise PacexpError("in `pacexp play` you are the agent; to see another, use `pacexp watch`")
    with command():
        study = make_study(request, JobMaker(), agent=(_HUMAN, Snapshot.of(_HUMAN, {})))
        if not (is_screen() and sys.stdin.isatty()):
            raise PacexpError("play needs a terminal for its screen and keys; do not redirect it")
        return play(study, folder_for(request), request, _play_by_hand)


def _play_by_hand(runs: Sequence[Run]) -> Iterator[Progress]:
    from pacexp.display.terminal.live import play_by_keyboard  # numba is slow to import

    for run in (run for run in runs if run.missing_seeds()):
        run.add(Played(play_by_keyboard(run.job), [], {}, 0, 0))
    yield from ()
