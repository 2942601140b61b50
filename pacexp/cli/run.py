"""`pacexp key=value ...`, and `pacexp rerun`."""

from typing import Any

from pacexp.base.errors import PacexpError
from pacexp.base.messages import relative_path
from pacexp.cli.parser import Parser
from pacexp.config import print_config
from pacexp.config.request import Request, read_request
from pacexp.display.document import Commands
from pacexp.studies import again
from pacexp.studies.command import command
from pacexp.studies.loop import Finished
from pacexp.studies.start import rerun_study, run_study

_RERUN = """\
Play a run, sweep, tuning or tournament anew, from its stored config, mazes and agent.

  pacexp rerun last
  pacexp rerun FOLDER budget=2000 note=deeper
  pacexp rerun last/3 agent=mine   a sweep's job, with your agent as it is now"""


def run_command(arguments: list[str]) -> None:
    parser = Parser("")
    parser.add_argument("overrides", nargs="*")
    parser.add_argument("-m", "--multirun", action="store_true")
    parser.add_argument("-c", "--cfg", choices=["job", "hydra", "all"])
    parser.add_argument("-p", "--package")
    parser.add_argument("--resolve", action="store_true")  # a job's keys always are
    parser.add_argument(
        "-i", "--info", nargs="?", const="all", choices=["all", *print_config.INFO_PARTS]
    )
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
    parser.add_argument("-m", "--multirun", action="store_true", help="optional, as ever")
    conclude(rerun_study(parser.parse_intermixed_args(arguments).words))


def conclude(finished: Finished) -> None:
    """Print the closing lines of a study, and wait until it is logged."""
    text, steps = finished.summary
    steps = steps | {"Run folder": relative_path(finished.result.folder)}
    try:
        print(f"{text}\n\n{Commands(steps).text()}", flush=True)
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


def _show(options: Any) -> None:
    arguments = again.with_last_found(options.overrides)
    if folder := again.folder_to_resume(arguments):
        raise PacexpError(f"the keys of {folder.path} are in its run.json; look there")
    with command():
        request = read_request(arguments, "sweep" if options.multirun else None)
        if options.info:
            parts = print_config.INFO_PARTS if options.info == "all" else [options.info]
            print("\n\n".join("\n".join(print_config.info(request, part)) for part in parts))
        if options.cfg:
            keys = _keys(request, options.cfg, options.resolve)
            print(print_config.as_yaml(keys, options.package), end="")


def _keys(request: Request, part: str, resolve: bool) -> dict[str, Any]:
    if part == "hydra":
        return print_config.hydra_keys(request.config, resolve)
    keys = print_config.job_keys(request)
    if part == "all":
        sweep = keys.pop("hydra", {}).get("sweeper", {})
        keys = print_config.hydra_keys(request.config, resolve) | keys
        keys["hydra"]["sweeper"] |= sweep
    return keys
