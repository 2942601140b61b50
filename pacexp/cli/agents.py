"""`pacexp list`, `new-agent` and `check-agent`."""

from pacexp.agents.template import write_new_agent
from pacexp.base.errors import PacexpError
from pacexp.cli.parser import Parser
from pacexp.config.catalogue import catalogue
from pacexp.config.composer import Composer
from pacexp.config.plan import chosen_plugin, make_plan, read_agent
from pacexp.config.request import read_single
from pacexp.display.text import printable
from pacexp.engines.registry import ENGINES
from pacexp.studies.study import import_agent

_TITLES = {
    "agent": "Agents",
    "engine": "Engines",
    "ghosts": "Ghost teams",
    "maze": "Mazes",
    "heuristic": "Heuristics",
    "experiment": "Experiments",
}


def list_command(arguments: list[str]) -> None:
    parser = Parser("list", "Show what can be chosen. No agent is imported.")
    parser.add_argument("group", nargs="?", choices=list(_TITLES))
    only = parser.parse_args(arguments).group
    composer = Composer()
    for group in [only] if only else _TITLES:
        lines = catalogue(composer, group)
        width = max(map(len, lines))
        print(f"{_TITLES[group]} ({group}=NAME)")
        for name, text in lines.items():
            print(printable(f"  {name:{width}}  {text}").rstrip())


def new_agent_command(arguments: list[str]) -> None:
    parser = Parser("new-agent", "Write a working agent to ./plugins/NAME.py.")
    parser.add_argument("name")
    name = parser.parse_args(arguments).name.removesuffix(".py")
    print(f"Wrote {write_new_agent(name)}. Run it with: pacexp agent={name}")


def check_agent_command(arguments: list[str]) -> None:
    parser = Parser(
        "check-agent", "Check an agent's moves, repeatability and speed on each engine."
    )
    parser.add_argument("agent", help="a name or a path")
    parser.add_argument("overrides", nargs="*", help="as for a run; engine=NAME checks only that")
    options = parser.parse_args(arguments)
    given = [f"agent={options.agent.removeprefix('agent=')}", *options.overrides]
    if any(word.startswith("engine=") for word in given):
        configs = [read_single(given).config]
    else:
        configs = [read_single([f"engine={engine}", *given]).config for engine in ENGINES]
    setups = [make_plan(config).setup for config in configs]
    factory = import_agent(read_agent(configs[0], chosen_plugin(configs[0])))
    from pacexp.experiment.check import check_contract  # numba is slow to import

    failed = []
    for setup in setups:
        for check, passed, detail in check_contract(setup, factory):
            verdict = "ok" if passed else "FAIL"
            print(f"{verdict:4}  {setup.rules.name:8}  {check:20}  {detail}".rstrip())
            if not passed and check not in failed:
                failed.append(check)
    name = factory.plugin.name
    if failed:
        raise PacexpError(f"agent {name} fails: {', '.join(failed)}; see the lines marked FAIL")
    print(f"Agent {name} keeps the contract.")
