"""`pacexp key=value ...`, and `pacexp rerun`."""

import contextlib
from typing import Any

from pacexp.base.errors import PacexpError
from pacexp.base.messages import relative_path
from pacexp.cli.parser import Parser
from pacexp.config import shown
from pacexp.config.composer import Composer, Config
from pacexp.config.recall import recall
from pacexp.config.request import Request, read_request
from pacexp.studies.api import run_again, run_study, with_last_found
from pacexp.studies.prepared import prepare
from pacexp.studies.study import Finished

_RERUN = """\
Play a run, sweep, tuning or tournament anew, from its stored config, mazes and agent.

  pacexp rerun last
  pacexp rerun FOLDER budget=2000 note='deeper'
  pacexp rerun last/3 agent=mine       a sweep's job, with your agent as it is now"""


def run_command(arguments: list[str]) -> None:
    parser = Parser("")
    parser.add_argument("overrides", nargs="*")
    parser.add_argument("-m", "--multirun", action="store_true")
    parser.add_argument("-c", "--cfg", choices=["job", "hydra", "all"])
    parser.add_argument("-p", "--package")
    parser.add_argument("--resolve", action="store_true")  # a job's keys always are
    parser.add_argument("-i", "--info", nargs="?", const="all", choices=["all", *shown.INFO_PARTS])
    parser.add_argument("-sc", "--shell-completion", action="store_true")
    options = parser.parse_intermixed_args(_with_part_of_info(arguments))
    if options.package and not options.cfg:
        parser.error("--package picks from what --cfg prints, so add --cfg job")
    if options.shell_completion:
        Composer().complete_in_shell(options.overrides)
    elif options.cfg or options.info:
        _show(options)
    else:
        conclude(run_study(options.overrides, "sweep" if options.multirun else None))


def rerun_command(arguments: list[str]) -> None:
    parser = Parser("rerun", _RERUN)
    parser.add_argument("words", nargs="*", metavar="FOLDER [key=value ...]")
    parser.add_argument("-m", "--multirun", action="store_true", help="optional, as ever")
    conclude(run_again(parser.parse_intermixed_args(arguments).words))


def conclude(finished: Finished) -> None:
    """The closing lines of every study."""
    folder = relative_path(finished.result.folder)
    try:
        print(f"{finished.summary}\n\nRun folder: {folder}", flush=True)
    finally:  # also if nobody reads any more, as after `| head`
        ui_hint = finished.log()
    if ui_hint:
        print(f"Browse it:  {ui_hint}")
    if finished.failure:
        raise PacexpError(finished.failure)


def _with_part_of_info(arguments: list[str]) -> list[str]:
    """Or `--info budget=5` would take the key for its part."""
    pairs = zip(arguments, [*arguments[1:], ""], strict=False)
    return ["--info=all" if a in ("-i", "--info") and "=" in after else a for a, after in pairs]


def _show(options: Any) -> None:
    arguments = with_last_found(options.overrides)
    recalled = recall(arguments)
    if recalled and recalled.kind == "tournament":
        raise PacexpError("a tournament's keys are in its run.json; look there")
    with contextlib.chdir(recalled.home if recalled else "."):
        request = read_request(recalled.arguments if recalled else arguments, options.multirun)
        if options.info:
            parts = shown.INFO_PARTS if options.info == "all" else [options.info]
            print("\n\n".join("\n".join(shown.info(request, part, _resolved)) for part in parts))
        if options.cfg:
            print(
                shown.as_yaml(_keys(request, options.cfg, options.resolve), options.package), end=""
            )


def _keys(request: Request, part: str, resolve: bool) -> dict[str, Any]:
    if part == "hydra":
        return shown.hydra_keys(request.config, resolve)
    keys = shown.job_keys(request, _resolved)
    if part == "all":
        sweep = keys.pop("hydra", {}).get("sweeper", {})
        keys = shown.hydra_keys(request.config, resolve) | keys
        keys["hydra"]["sweeper"] |= sweep
    return keys


def _resolved(config: Config) -> dict[str, Any]:
    prepared = prepare(config)
    plan = prepared.plan
    resolved = plan.resolved_with(prepared.spec, prepared.agent.imported.settings)
    rest = {key: value for key, value in plan.root.storable().items() if key not in resolved}
    if plan.root.games == "auto":
        rest["games"] = "auto"
    return resolved | rest
