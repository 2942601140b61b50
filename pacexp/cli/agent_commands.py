"""`pacexp new-agent` and `check-agent`."""

import re
from importlib import resources
from pathlib import Path
from string import Template

from pacexp.agents.discovery import all_plugins
from pacexp.base import files
from pacexp.base.errors import PacexpError, brief
from pacexp.cli.composer import Composer
from pacexp.cli.parser import Parser
from pacexp.cli.plan import make_plan
from pacexp.cli.single import prepare_agent
from pacexp.engines.registry import ENGINES


def new_agent_command(arguments: list[str]) -> None:
    parser = Parser("new-agent", "Write a working agent to ./plugins/NAME.py.")
    parser.add_argument("name")
    name = parser.parse_args(arguments).name.removesuffix(".py")
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]{0,60}", name):
        raise PacexpError(f"{brief(name)} is no name for an agent; use a letter, then also 0-9 _ -")
    for plugin in all_plugins(Path.cwd()):
        if plugin.name == name:
            raise PacexpError(f"there is already an agent {name!r} ({plugin}); choose another name")
    class_name = "".join(word.capitalize() for word in re.split("[_-]", name)) + "Agent"
    template = Template(resources.files("pacexp.agents").joinpath("template.txt").read_text())
    path = Path("plugins", f"{name}.py")
    files.make_folder(path.parent)
    files.write(path, template.substitute(name=name, class_name=class_name))
    print(f"Wrote {path}. Run it with: pacexp agent={name}")


def check_agent_command(arguments: list[str]) -> None:
    parser = Parser(
        "check-agent", "Check an agent's moves, repeatability and speed on each engine."
    )
    parser.add_argument("agent", help="a name or a path")
    parser.add_argument("overrides", nargs="*", help="as for a run; engine=NAME checks only that")
    options = parser.parse_args(arguments)
    composer = Composer()
    given = [f"agent={options.agent.removeprefix('agent=')}", *options.overrides]
    one_engine = any(override.startswith("engine=") for override in given)
    plans = [
        make_plan(composer.compose(composer.parse_single([f"engine={engine}", *given])))
        for engine in list(ENGINES)[: 1 if one_engine else None]
    ]
    recipe = prepare_agent(plans[0])
    from pacexp.agents.contract import check_contract  # numba is slow to import

    failed = []
    for plan in plans:
        for engine, check, passed, detail in check_contract(recipe, plan.job.arena()):
            print(f"{'ok' if passed else 'FAIL':4}  {engine:8}  {check:20}  {detail}".rstrip())
            failed += [] if passed else [check]
    if failed:
        checks = ", ".join(dict.fromkeys(failed))
        raise PacexpError(f"agent {recipe.plugin.name} fails: {checks}; see the lines marked FAIL")
    print(f"Agent {recipe.plugin.name} keeps the contract.")
