"""`pacexp key=value ...`, `pacexp rerun` and `pacexp tournament`."""

from argparse import Namespace

from pacexp.base.errors import PacexpError
from pacexp.base.messages import relative_path
from pacexp.cli.parser import Parser
from pacexp.config.print_config import INFO_PARTS, config_text, info_text
from pacexp.config.request import read_request
from pacexp.display.document import Commands
from pacexp.studies.command import command
from pacexp.studies.loop import Finished
from pacexp.studies.start import rerun_study, run_study

_RERUN = """\
Play a run, sweep, tuning or tournament anew, from its stored config, mazes and agent.

  pacexp rerun last
  pacexp rerun FOLDER budget=2000 note=deeper
  pacexp rerun last/3 agent=mine   a sweep's job, with your agent as it is now"""

_TOURNAMENT = """\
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


def run_command(arguments: list[str]) -> None:
    parser = Parser("")
    parser.add_argument("overrides", nargs="*")
    parser.add_argument("-m", "--multirun", action="store_true")
    parser.add_argument("-c", "--cfg", choices=["job", "hydra", "all"])
    parser.add_argument("-p", "--package")
    parser.add_argument("--resolve", action="store_true")  # a job's keys are resolved anyway
    parser.add_argument("-i", "--info", nargs="?", const="all", choices=["all", *INFO_PARTS])
    options = parser.parse_intermixed_args(_with_part_of_info(arguments))
    if options.package and not options.cfg:
        parser.error("--package picks from what --cfg prints, so add --cfg job")
    if options.cfg or options.info:
        _show(options)
    else:
        conclude(run_study(options.overrides, "sweep" if options.multirun else None))


def rerun_command(arguments: list[str]) -> None:
    parser = Parser("rerun", _RERUN)
    parser.add_argument("words", nargs="*", metavar="FOLDER [key=value ...]")
    parser.add_argument("-m", "--multirun", action="store_true", help="has no effect")
    conclude(rerun_study(parser.parse_intermixed_args(arguments).words))


def tournament_command(arguments: list[str]) -> None:
    parser = Parser("tournament", _TOURNAMENT)
    parser.add_argument("overrides", nargs="*", help="agents=..., and any keys of a run")
    parser.add_argument("--dry-run", action="store_true", help="try each agent; store nothing")
    options = parser.parse_intermixed_args(arguments)
    if options.dry_run:
        from pacexp.studies.tournament import dry_run  # a single run does without it

        print(dry_run(options.overrides))
    else:
        conclude(run_study(options.overrides, "tournament"))


def conclude(finished: Finished) -> None:
    """Print the closing lines of a study, and wait until it is logged."""
    steps = finished.summary.next_steps | {"Run folder": relative_path(finished.result.folder)}
    try:
        print(finished.summary._replace(next_steps=steps), flush=True)
    finally:  # also if nobody reads any more, as after `| head`
        ui_hint = finished.wait_for_mlflow()
    if ui_hint:
        print(Commands({"Browse it": ui_hint}).text())
    if finished.failure:
        raise PacexpError(finished.failure)


def _with_part_of_info(arguments: list[str]) -> list[str]:
    """Spell out `--info=all`, so that in `--info budget=5` the key is not taken for a part."""
    pairs = zip(arguments, [*arguments[1:], ""], strict=False)
    return ["--info=all" if a in ("-i", "--info") and "=" in after else a for a, after in pairs]


def _show(options: Namespace) -> None:
    with command():
        request = read_request(options.overrides, "sweep" if options.multirun else None)
        if request.config.root.resume:
            raise PacexpError("the keys of a run are in its run.json; look there, or drop resume=")
        if options.info:
            print(info_text(request, options.info))
        if options.cfg:
            print(config_text(request, options.cfg, options.package, options.resolve))
