"""The command `pacexp deaths` lists a run's deaths, and how each could have been avoided."""

from typing import Annotated

from pacexp.base import messages
from pacexp.base.validation import Range, checked
from pacexp.cli.parser import Parser
from pacexp.cli.replay import run_with_games, seed_as_flag
from pacexp.display.terminal.progress import announce_compiling, progress_bar
from pacexp.play.head_start import import_engines
from pacexp.runs.games.replay import Replay
from pacexp.runs.recent import folder_given

Ticks = Annotated[int, Range(1, 1000)]
Nodes = Annotated[int, Range(1, 2_000_000)]

_DESCRIPTION = """\
List a run's deaths. For each, find the last tick at which other moves would have kept Pac-Man \
alive in that very game."""


def deaths_command(arguments: list[str]) -> None:
    parser = Parser("deaths", _DESCRIPTION)
    parser.add_argument("run", help="a run's folder, or last")
    parser.add_argument("--seed", type=int, help="only that game")
    meaning = "how far before a death to look; default: 10 seconds of play"
    parser.add_argument("--look-back", type=int, metavar="TICKS", help=meaning)
    meaning = "how long past it a way out must last; default: 3 seconds of play"
    parser.add_argument("--survive", type=int, metavar="TICKS", help=meaning)
    parser.add_argument("--nodes", type=int, help="the most to search for each; default: 100000")
    options = parser.parse_args(seed_as_flag(arguments))
    look_back = checked("--look-back", options.look_back, Ticks | None)
    survive = checked("--survive", options.survive, Ticks | None)
    nodes = checked("--nodes", options.nodes, Nodes | None)
    folder = run_with_games(folder_given(options.run))
    if options.seed is not None:
        paths = [folder.games.played_replay(options.seed)]
    elif folder.is_finished():
        paths = [folder.games.replay_path(row["seed"]) for row in folder.finished_games()]
    else:
        paths = [folder.games.replay_path(row["seed"]) for row in folder.games.table()]
        messages.warn("this run is not finished; these are the deaths of its games so far")

    announce_compiling()
    import_engines()
    from pacexp.display.reports.deaths import deaths_text  # numba is slow to import
    from pacexp.runs.games.deaths import Death, Reach, deaths_in

    usual = Reach.usual(Replay.read(paths[0]).setup.rules.tick_seconds)
    reach = Reach(look_back or usual.look_back, survive or usual.survive, nodes or usual.nodes)
    outcomes, deaths = [], list[Death]()
    with progress_bar(len(paths), "deaths") as progress:
        for path in paths:
            replay = Replay.read(path)
            replay.verify(path)
            outcomes.append(replay.record.result.outcome)
            deaths += deaths_in(replay, reach)
            progress(1)
    print(deaths_text(messages.relative_path(folder.path), outcomes, deaths, reach))
