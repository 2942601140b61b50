"""Games on the screen: one that a person plays, one that an agent plays, and a replay."""

from itertools import chain, islice

from pacexp.agents.factory import AgentFactory
from pacexp.agents.loading import UsersCode
from pacexp.agents.renewal import Renewal
from pacexp.display.terminal import messages
from pacexp.display.terminal.board import Frame
from pacexp.display.terminal.human import Human
from pacexp.display.terminal.player import open_player
from pacexp.experiment.job import Setup
from pacexp.experiment.play import Episode
from pacexp.experiment.record import GameRecord, MoveNotes
from pacexp.experiment.replay import Replay

_LEAD_SECONDS = 1.0  # a jump stops this long before the death, to show how it came about


def play_by_keyboard(setup: Setup, factory: AgentFactory) -> GameRecord:
    human = Human()
    with open_player("play", setup.rules.tick_seconds) as player:

        def after_tick(episode: Episode) -> bool:
            player.show(Frame(episode.game.view))
            human.key = player.steering
            return player.quit

        return Episode(setup, factory, setup.seeds[0], agent=human).play(after_tick)


def watch(setup: Setup, factory: AgentFactory) -> GameRecord:
    """Of a user's agent too, in this process, where its marks are at hand."""
    code = factory.code
    renewal = Renewal(code, messages.warn) if isinstance(code, UsersCode) else None
    # One move first, so that it compiles while the notice can still be read.
    Episode(setup, factory, setup.seeds[0]).play(lambda episode: episode.decisions > 0)
    if renewal:
        renewal.between_games()
        factory = AgentFactory(factory.spec, code)
    with open_player("watch", setup.rules.tick_seconds) as player:

        def after_tick(episode: Episode) -> bool:
            move = episode.moves[-1] if episode.moves else None
            player.show(Frame(episode.game.view, move, MoveNotes.of(episode.log)))
            return player.quit

        return Episode(setup, factory, setup.seeds[0], watched=True).play(after_tick)


def show_replay(replay: Replay, first: int, last: int) -> None:
    """From tick `first` to `last`."""
    lead = round(_LEAD_SECONDS / replay.rules.tick_seconds)
    stops = {max(view.tick - lead, 0) for view in replay.views() if view.died}
    stops.add(last)
    with open_player("replay", replay.rules.tick_seconds) as player:
        ticks = zip(replay.views(), chain([None], replay.moves()), strict=True)
        for view, move in islice(ticks, first, last + 1):
            notes = replay.record.notes.get(view.tick - 1)
            player.show(Frame(view, move, notes), view.tick in stops)
            if player.quit:
                break
