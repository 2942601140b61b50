"""`pacexp play` and `watch`."""

import contextlib
import faulthandler
import os
import sys
from collections.abc import Iterator, Sequence

from pacexp.agents.discovery import Plugin
from pacexp.agents.faults import AgentError
from pacexp.agents.loading import AgentCode
from pacexp.agents.programs.program import Program
from pacexp.agents.snapshot import Snapshot
from pacexp.base import messages, scratch, system
from pacexp.base.collector import collector
from pacexp.base.errors import PacexpError, first_few
from pacexp.cli.parser import Parser
from pacexp.cli.replay import add_from_option
from pacexp.cli.run import conclude
from pacexp.config.jobs import JobMaker
from pacexp.config.request import read_single
from pacexp.config.studies import make_study, of_one_game
from pacexp.config.unused import TypedKey, check_are_taken, check_keys
from pacexp.display.terminal.screen import is_screen
from pacexp.play.head_start import HASH_SEED, import_engines
from pacexp.play.pool import Progress
from pacexp.play.run import Run
from pacexp.play.worker import Played
from pacexp.runs.games.record import GameRecord
from pacexp.runs.job import Job
from pacexp.studies.command import command
from pacexp.studies.start import folder_for, play

_HUMAN = Plugin("human", module="pacexp.display.terminal.human:Human")


def play_command(arguments: list[str]) -> None:
    parser = Parser("play", "Play one game: arrows or WASD, space pauses, q quits. It is logged.")
    parser.add_argument("overrides", nargs="*", help="as for a run: engine=, maze=, seed= ...")
    request = of_one_game(read_single(parser.parse_args(arguments).overrides))
    if any(override.section == "agent" for override in request.overrides):
        raise PacexpError("in `pacexp play` you are the agent; to see another, use `pacexp watch`")
    with command():
        study = make_study(request, JobMaker(), agent=(_HUMAN, Snapshot.of(_HUMAN, {})))
        if not (is_screen() and sys.stdin.isatty()):
            raise PacexpError("play needs a terminal for its screen and keys; do not redirect it")
        finished = play(study, folder_for(request), request, _play_by_hand)
    conclude(finished)


def _play_by_hand(runs: Sequence[Run]) -> Iterator[Progress]:
    from pacexp.display.terminal.live import play_by_keyboard  # numba is slow to import

    for run in (run for run in runs if run.missing_seeds()):
        run.add(Played(play_by_keyboard(run.job), [], {}, 0, 0))
    yield from ()


def watch_command(arguments: list[str]) -> None:
    parser = Parser(
        "watch",
        "Watch an agent play one game: space pauses, n steps, b steps back, + and - set speed.",
    )
    parser.add_argument("overrides", nargs="*", help="as for a run: agent=, budget=, seed= ...")
    add_from_option(parser)
    options = parser.parse_intermixed_args(arguments)
    with command():
        request = read_single(options.overrides)
        job = JobMaker().make(of_one_game(request).config.keys, "")
        most = job.setup.rules.max_ticks
        if not 0 <= (options.start or 0) <= most:
            raise PacexpError(
                f"--from {options.start} is outside the game, which has at most {most} ticks; "
                "give one of those"
            )
        if collector.owns_process and not (job.agent.plugin.is_ours or job.agent.plugin.is_program):
            _be_like_a_worker(arguments)
        if error := _watch(job, check_keys(request, "watch"), options.start).result.error:
            raise AgentError(error)


def _watch(job: Job, typed: list[TypedKey], start: int | None) -> GameRecord:
    import_engines()
    from pacexp.display.terminal.live import watch  # these two import numba, which is slow
    from pacexp.play.game import key_warnings, load_agent

    code = AgentCode(job.agent.plugin, job.agent.snapshot, scratch.new_folder())
    with contextlib.ExitStack() as ending:
        ending.callback(code.close)
        agent = load_agent(job.agent, code, messages.warn)
        if isinstance(agent, Program):
            ending.callback(agent.close)
        check_are_taken(typed, [("", job.agent.plugin.name, lambda: agent.settings)])
        for warning in key_warnings(agent, job.setup):
            messages.warn_once(warning)
        messages.release_warnings()
        record = watch(job.setup, agent, start)
        if written := code.end_game(scratch.new_folder()):
            messages.warn(f"the agent wrote {first_few(written, 3)}, which only a run keeps")
        return record


def _be_like_a_worker(arguments: list[str]) -> None:
    """Restart with a worker's hash seed, so that the game shown is the one that a run plays."""
    if not HASH_SEED.items() <= os.environ.items():
        words = [sys.executable, "-P", "-m", "pacexp", "watch", *arguments]
        scratch.remove_all()
        system.restart(words, os.environ | HASH_SEED)
    faulthandler.enable()
