"""`pacexp play` and `watch`."""

import contextlib
import faulthandler
import os
import sys

from pacexp.agents.factory import AgentFactory
from pacexp.agents.faults import AgentError
from pacexp.agents.programs.choice import program_for
from pacexp.agents.programs.program import Program
from pacexp.agents.randomness import HASH_SEED
from pacexp.base import messages
from pacexp.base.collector import collector
from pacexp.base.errors import PacexpError
from pacexp.cli.parser import Parser
from pacexp.cli.run import conclude
from pacexp.config.plan import chosen_plugin, make_plan, read_agent
from pacexp.config.request import read_single
from pacexp.config.unused import unused_warnings
from pacexp.display.terminal.progress import announce_compiling
from pacexp.play.load_agent import import_engines, unused_key_warnings
from pacexp.studies.single import run_by_hand


def play_command(arguments: list[str]) -> None:
    parser = Parser("play", "Play one game: arrows or WASD, space pauses, q quits. It is logged.")
    parser.add_argument("overrides", nargs="*", help="as for a run: engine=, maze=, seed= ...")
    conclude(run_by_hand(read_single(parser.parse_args(arguments).overrides)))


def watch_command(arguments: list[str]) -> None:
    parser = Parser(
        "watch",
        "Watch an agent play one game: space pauses, n steps, b steps back, + and - set speed.",
    )
    parser.add_argument("overrides", nargs="*", help="as for a run: agent=, budget=, seed= ...")
    add_from_option(parser)
    options = parser.parse_intermixed_args(arguments)
    request = read_single(options.overrides)
    plan = make_plan(request.config).of_one_game()
    most = plan.setup.rules.max_ticks
    if not 0 <= (options.start or 0) <= most:
        raise PacexpError(
            f"--from {options.start} is outside the game, which has at most {most} ticks; "
            "give one of those"
        )
    spec = read_agent(request.config, chosen_plugin(request.config))
    if collector.owns_process and not (spec.plugin.is_ours or spec.plugin.is_program):
        _be_like_a_worker(arguments)
    import_engines()
    announce_compiling()
    from pacexp.display.terminal.live import watch  # numba is slow to import

    unused = unused_warnings(request, "watch")
    with contextlib.ExitStack() as ending:
        factory: AgentFactory | Program
        if spec.plugin.is_program:
            factory = ending.enter_context(contextlib.closing(program_for(spec, messages.warn)))
        else:
            factory = AgentFactory(spec)
            unused += unused_key_warnings(factory, plan.setup)
        for warning in unused + plan.warnings + spec.warnings(factory.settings):
            messages.warn(warning)
        if error := watch(plan.setup, factory, options.start).result.error:
            raise AgentError(error)


def _be_like_a_worker(arguments: list[str]) -> None:
    """Start anew with its order of sets, so that the game shown is the one that a run plays."""
    if os.name == "posix" and not HASH_SEED.items() <= os.environ.items():
        command = [sys.executable, "-P", "-m", "pacexp", "watch", *arguments]
        os.execve(sys.executable, command, os.environ | HASH_SEED)
    faulthandler.enable()


def add_from_option(parser: Parser) -> None:
    parser.add_argument(
        "--from", type=int, dest="start", metavar="TICK", help="start there, paused"
    )
