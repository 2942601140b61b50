"""`pacexp tournament`."""

from pacexp.cli.parser import Parser
from pacexp.cli.run import conclude
from pacexp.studies.dry_run import dry_run
from pacexp.studies.start import run_study

_DESCRIPTION = """\
Rank agents by mean score, playing until the differences are statistically valid.

  pacexp tournament agents=[ucs,greedy,dijkstra] engine=mspacman
  pacexp tournament agents=[dijkstra:budget=10,dijkstra:budget=100:agent.propagation=avg]
  pacexp tournament agents=download.zip --dry-run            does each submission start?
  pacexp tournament agents=download.zip experiment=charles   marks, and a page for each student

games= (or tournament.max_games=) limits each entry's games; resume=FOLDER goes on, and plays only
changed entries anew. An entry is stopped beyond tournament.import_seconds, .move_seconds,
.game_seconds, .memory_mb and .output_mb. Each submission of a folder or a zip is confined, which
needs Linux and bubblewrap. Agents that you name, and those of ./plugins, run with your rights."""


def tournament_command(arguments: list[str]) -> None:
    parser = Parser("tournament", _DESCRIPTION)
    parser.add_argument("overrides", nargs="*", help="agents=..., and any keys of a run")
    parser.add_argument("--dry-run", action="store_true", help="try each agent; store nothing")
    options = parser.parse_intermixed_args(arguments)
    if options.dry_run:
        print(dry_run(options.overrides))
    else:
        conclude(run_study(options.overrides, "tournament"))
