"""`pacexp tournament`."""

from pacexp.cli.parser import Parser
from pacexp.cli.run import conclude
from pacexp.studies.dry_run import dry_run
from pacexp.studies.start import run_study

_DESCRIPTION = """\
Rank agents by mean score. Each plays until its place is clear.

  pacexp tournament "agents=[ucs,greedy,dijkstra]" engine=mspacman
  pacexp tournament "agents=[dijkstra:budget=10,dijkstra:budget=100]"
  pacexp tournament agents=download.zip --dry-run
  pacexp tournament agents=download.zip experiment=charles

The last two are for a class: one tries whether each submission starts, and the other gives marks \
and writes a page for each student. Submissions play in a sandbox, which needs Linux and \
bubblewrap. Agents that you name, and those of ./plugins, run with your rights.

games= limits each agent's games. resume=FOLDER goes on, and plays only changed agents anew. The \
keys under tournament. limit an agent's time, memory and output."""


def tournament_command(arguments: list[str]) -> None:
    parser = Parser("tournament", _DESCRIPTION)
    parser.add_argument("overrides", nargs="*", help="agents=..., and any keys of a run")
    parser.add_argument("--dry-run", action="store_true", help="try each agent; store nothing")
    options = parser.parse_intermixed_args(arguments)
    if options.dry_run:
        print(dry_run(options.overrides))
    else:
        conclude(run_study(options.overrides, "tournament"))
