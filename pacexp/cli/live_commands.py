"""`pacexp play` and `watch`."""

import dataclasses
import sys
from typing import TYPE_CHECKING

from pacexp.agents.discovery import Plugin
from pacexp.agents.faults import AgentError
from pacexp.base.errors import PacexpError
from pacexp.cli import output
from pacexp.cli.composer import Composer
from pacexp.cli.parser import Parser
from pacexp.cli.plan import Plan, make_plan
from pacexp.cli.run_command import conclude
from pacexp.cli.single import prepare_agent, run_single
from pacexp.display.board import Frame
from pacexp.display.player import open_player
from pacexp.display.terminal import is_screen
from pacexp.experiment.record import GameRecord, Thought

if TYPE_CHECKING:
    from pacexp.agents.playthrough import Playthrough
    from pacexp.agents.recipe import Recipe

_HUMAN = Plugin("human", module="pacexp.display.human:Human")


def play_command(arguments: list[str]) -> None:
    parser = Parser("play", "Play one game: arrows or WASD, space pauses, q quits. It is logged.")
    parser.add_argument("overrides", nargs="*", help="as for a run: engine=, maze=, seed= ...")
    composer = Composer()
    settings = composer.parse_single(parser.parse_args(arguments).overrides)
    if any(setting.key.startswith("agent") for setting in settings):
        raise PacexpError("in `pacexp play` you are the agent; to see another, use `pacexp watch`")
    config = composer.compose(settings)
    plan = _one_game(make_plan(config, plugin=_HUMAN))
    if not (is_screen() and sys.stdin.isatty()):
        raise PacexpError("play needs a terminal for its screen and keys; do not redirect it")
    conclude(run_single(composer, config, settings, plan, _play_by_keyboard))


def _play_by_keyboard(plan: Plan, recipe: "Recipe") -> GameRecord:
    from pacexp.display.human import Human  # numba is slow to import
    from pacexp.experiment.playing import play_game

    with open_player("play", plan.job.rules.tick_seconds) as player:

        def after_tick(play: "Playthrough") -> bool:
            player.show(Frame(play.game.view))
            Human.key = player.steering
            return player.quit

        return play_game(plan.job, recipe, plan.job.seeds[0], after_tick)


def watch_command(arguments: list[str]) -> None:
    parser = Parser(
        "watch", "Watch an agent play one game: space pauses, n steps, + and - set the speed."
    )
    parser.add_argument("overrides", nargs="*", help="as for a run: agent=, budget=, seed= ...")
    composer = Composer()
    settings = composer.parse_single(parser.parse_args(arguments).overrides)
    plan = _one_game(make_plan(composer.compose(settings)))
    recipe = prepare_agent(plan)
    for warning in plan.warnings + recipe.warnings:
        output.warn(warning)
    from pacexp.experiment.playing import play_game  # numba is slow to import

    # Compile before the screen is taken over, where the notice can be read.
    play_game(plan.job, recipe, plan.job.seeds[0], lambda play: play.decisions)
    with open_player("watch", plan.job.rules.tick_seconds) as player:

        def after_tick(play: "Playthrough") -> bool:
            move = play.moves[-1] if play.moves else None
            player.show(Frame(play.game.view, move, Thought.of(play.seat)))
            return player.quit

        record = play_game(plan.job, recipe, plan.job.seeds[0], after_tick, watched=True)
    if record.result.error:
        raise AgentError(record.result.error)


def _one_game(plan: Plan) -> Plan:
    if (plan.root.games or 1) > 1:
        raise PacexpError("this command shows one game; drop games= and choose it with seed=")
    return dataclasses.replace(plan, job=dataclasses.replace(plan.job, seeds=plan.job.seeds[:1]))
