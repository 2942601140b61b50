"""Games on the screen: one that a person plays, one that an agent plays, and a replay."""

import contextlib
import copy
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from pacexp.agents.factory import AgentFactory
from pacexp.agents.loading import AgentCode
from pacexp.agents.programs.program import Program
from pacexp.base.errors import PacexpError
from pacexp.display.terminal.board import Frame
from pacexp.display.terminal.human import Human
from pacexp.display.terminal.player import Player, open_player
from pacexp.engines.deaths import collision
from pacexp.engines.game import Game
from pacexp.maze.direction import Direction
from pacexp.play.game import Episode
from pacexp.runs.games.record import GameRecord, MoveNotes
from pacexp.runs.games.replay import Replay
from pacexp.runs.job import Job, Setup

_LEAD_SECONDS = 1.0  # a jump stops this long before the death, to show how it came about


def play_by_keyboard(job: Job) -> GameRecord:
    human, setup = Human(), job.setup
    factory = AgentFactory(job.agent, AgentCode(job.agent.plugin, job.agent.snapshot, Path()))
    with open_player("play", setup.rules.tick_seconds) as player:

        def after_tick(episode: Episode) -> bool:
            player.show(Frame(episode.game.view))
            human.key = player.steering
            return player.quit

        return Episode(setup, factory, setup.seeds[0], agent=human).play(after_tick)


def watch(setup: Setup, agent: AgentFactory | Program, start: int | None) -> GameRecord:
    """Show an agent's game. The agent plays in this process, so that its marks are at hand."""
    before: Game | None = None
    player: Player | None = None
    unshown: list[Frame] = []
    with contextlib.ExitStack() as ending:

        def after_tick(episode: Episode) -> bool:
            nonlocal before, player
            frame = Frame(episode.game.view)
            if before:
                notes = MoveNotes.of(episode.log, before.view)
                frame = _frame(before, episode.moves[-1], notes, episode.game)
            before = copy.copy(episode.game)
            unshown.append(frame)
            # The screen opens after the first move, so that the notice of compiling can be read.
            if player is None and (episode.decisions or episode.game.view.over):
                player = ending.enter_context(open_player("watch", setup.rules.tick_seconds, start))
            while player and unshown:
                player.show(unshown.pop(0))
            return player is not None and player.quit

        record = Episode(setup, agent, setup.seeds[0], watched=True).play(after_tick)
    ticks = record.result.ticks
    if start and ticks < start and not (record.result.error or (player and player.quit)):
        raise PacexpError(f"--from {start} is outside the game; use 0 to {ticks}")
    return record


def show_replay(replay: Replay, first: int, last: int, start: int | None) -> None:
    """Show the ticks from `first` to `last`, paused at `start` if that is given."""
    lead = round(_LEAD_SECONDS / replay.setup.rules.tick_seconds)
    stops = {max(view.tick - lead, 0) for view in replay.views() if view.died} | {last}
    with open_player("replay", replay.setup.rules.tick_seconds, start) as player:
        for frame in islice(_frames(replay), first, last + 1):
            player.show(frame, frame.view.tick in stops)
            if player.quit:
                break


def _frames(replay: Replay) -> Iterator[Frame]:
    game = replay.new_game()
    yield Frame(game.view)
    for move in replay.moves():
        before = copy.copy(game)
        game.step(move)
        yield _frame(before, move, replay.record.notes.get(before.view.tick), game)


def _frame(before: Game, move: Direction | None, notes: MoveNotes | None, after: Game) -> Frame:
    caught = collision(before, move) if after.view.died else None
    return Frame(after.view, move, notes, before.view.maze, caught)
