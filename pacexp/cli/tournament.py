"""`pacexp tournament`."""

from pacexp.cli.parser import Parser
from pacexp.cli.run import conclude
from pacexp.studies.api import run_study

_DESCRIPTION = """\
Rank agents by mean score, playing until the differences are statistically valid.

  pacexp tournament agents=[ucs,greedy,dijkstra] engine=mspacman
  pacexp tournament agents=[dijkstra:budget=10,dijkstra:budget=100:agent.propagation=avg]
  pacexp tournament agents=path/to/submissions time_limit_ms=40

games= (or tournament.max_games=) limits each entry's games; resume=FOLDER goes on, and plays only
changed entries anew. An entry is stopped beyond tournament.import_seconds, .move_seconds,
.memory_mb and .output_mb. Entries run with your rights: this is not a security sandbox."""


def tournament_command(arguments: list[str]) -> None:
    parser = Parser("tournament", _DESCRIPTION)
    parser.add_argument("overrides", nargs="*", help="agents=..., and any keys of a run")
    conclude(run_study(parser.parse_args(arguments).overrides, "tournament"))
