"""`pacexp key=value ...`."""

from omegaconf import OmegaConf

from pacexp.base.errors import PacexpError
from pacexp.cli import output
from pacexp.cli.api import execute
from pacexp.cli.composer import ROOT_CONFIG, Composer, config_errors
from pacexp.cli.parser import Parser
from pacexp.cli.plan import make_plan, root_values
from pacexp.cli.single import Outcome, prepare_agent


def run_command(arguments: list[str]) -> None:
    parser = Parser("")
    parser.add_argument("overrides", nargs="*")
    parser.add_argument("-m", "--multirun", action="store_true")
    parser.add_argument("-c", "--cfg", choices=["job", "hydra", "all"])
    parser.add_argument("--resolve", action="store_true")  # Hydra's flag; we always resolve
    parser.add_argument("-sc", "--shell-completion", action="store_true")
    options = parser.parse_intermixed_args(arguments)
    if options.shell_completion:
        with config_errors():
            Composer().hydra.shell_completion(ROOT_CONFIG, options.overrides)
    elif options.cfg:
        _show_config(options.overrides, options.cfg)
    else:
        conclude(execute(options.overrides, options.multirun))


def conclude(outcome: Outcome) -> None:
    print(f"{outcome.summary}\n\nRun folder: {output.near(outcome.result.folder)}")
    if outcome.ui_hint:
        print(f"Browse it:  {outcome.ui_hint}")
    if outcome.failure:
        raise PacexpError(outcome.failure)


def _show_config(overrides: list[str], part: str) -> None:
    composer = Composer()
    settings = composer.parse(overrides)
    config = composer.compose(setting for setting in settings if not setting.is_swept)
    if part != "job":
        print(OmegaConf.to_yaml({"hydra": OmegaConf.to_container(config.hydra)}), end="")
    if part != "hydra":
        plan = make_plan(config)
        resolved = plan.resolved(prepare_agent(plan).settings)
        print(OmegaConf.to_yaml(resolved | root_values(plan.root) | resolved), end="")
