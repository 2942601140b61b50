"""`pacexp key=value ...`."""

from pacexp.base.errors import PacexpError
from pacexp.cli.parser import Parser
from pacexp.config.composer import Composer
from pacexp.config.plan import chosen_plugin, make_plan, read_agent
from pacexp.config.presets import hydra_yaml, to_yaml
from pacexp.display.terminal.messages import relative_path
from pacexp.studies.api import run_study
from pacexp.studies.prepared import Prepared
from pacexp.studies.study import Finished


def run_command(arguments: list[str]) -> None:
    parser = Parser("")
    parser.add_argument("overrides", nargs="*")
    parser.add_argument("-m", "--multirun", action="store_true")
    parser.add_argument("-c", "--cfg", choices=["job", "hydra", "all"])
    parser.add_argument("--resolve", action="store_true")  # Hydra's flag; we always resolve
    parser.add_argument("-sc", "--shell-completion", action="store_true")
    options = parser.parse_intermixed_args(arguments)
    if options.shell_completion:
        Composer().complete_in_shell(options.overrides)
    elif options.cfg:
        _show_config(options.overrides, options.cfg)
    else:
        conclude(run_study(options.overrides, "sweep" if options.multirun else None))


def conclude(finished: Finished) -> None:
    """The closing lines of every study."""
    print(f"{finished.summary}\n\nRun folder: {relative_path(finished.result.folder)}")
    if finished.ui_hint:
        print(f"Browse it:  {finished.ui_hint}")
    if finished.failure:
        raise PacexpError(finished.failure)


def _show_config(arguments: list[str], part: str) -> None:
    composer = Composer()
    config = composer.compose(composer.parse(arguments))
    if part != "job":
        print(hydra_yaml(config), end="")
    if part != "hydra":
        plan, spec = make_plan(config), read_agent(config, chosen_plugin(config))
        resolved = plan.resolved_with(spec, Prepared.of(plan, spec).agent.imported.settings)
        rest = {key: value for key, value in plan.root.storable().items() if key not in resolved}
        if plan.root.games == "auto":
            rest["games"] = "auto"
        print(to_yaml(resolved | rest), end="")
