"""`pacexp list`, `new-agent` and `check-agent`."""

from pacexp.agents.factory import AgentSettings
from pacexp.agents.programs.classpath import Classpath
from pacexp.agents.template import LANGUAGES, TEMPLATES, write_new_agent
from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.checks.agent import check_contract
from pacexp.cli.parser import Parser
from pacexp.config.agent_keys import check_are_taken, typed_agent_keys
from pacexp.config.catalogue import catalogue
from pacexp.config.compose import Composer
from pacexp.config.flags import PLACE_KEYS, key_of
from pacexp.config.jobs import JobMaker
from pacexp.config.request import read_single
from pacexp.config.unused import refuse_unused_metric, warn_of_unused_keys
from pacexp.display.fitting import wrapped
from pacexp.display.text import listing
from pacexp.engines.registry import ENGINES
from pacexp.play.limits import Limits
from pacexp.studies.command import command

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
    only = parser.parse_args([a for a in arguments if key_of(a) not in PLACE_KEYS]).group
    composer = Composer(arguments)
    for group in [only] if only else _TITLES:
        print(f"{_TITLES[group]} ({group}=NAME)\n{listing(catalogue(composer, group))}")


def new_agent_command(arguments: list[str]) -> None:
    parser = Parser("new-agent", "Write a working agent to ./plugins/NAME.py, .c or .java.")
    parser.add_argument("name")
    starts = "; ".join(f"{start}: {text}" for start, text in TEMPLATES.items())
    parser.add_argument("--from", dest="start", metavar="START", help=f"{starts}. Default: reflex")
    parser.add_argument(
        "--language",
        type=str.lower,
        choices=LANGUAGES,
        default="python",
        help="in c and java it is a program that plays as greedy does",
    )
    options = parser.parse_args(arguments)
    if options.start and options.language != "python":
        parser.error("--from is for agents in Python, so drop it or --language")
    language = LANGUAGES[options.language]
    name = options.name.removesuffix(language.ending)
    path = write_new_agent(name, options.language, options.start or "reflex")
    print(f"Wrote {path}. Run it with: {language.command.format(name=name)}")


def check_agent_command(arguments: list[str]) -> None:
    parser = Parser(
        "check-agent", "Check an agent's moves, repeatability and speed on each engine."
    )
    parser.add_argument("agent", help="a name or a path")
    parser.add_argument("overrides", nargs="*", help="as for a run; engine=NAME checks only that")
    options = parser.parse_args(arguments)
    given = [f"agent={options.agent.removeprefix('agent=')}", *options.overrides]
    chosen = any(word.startswith("engine=") for word in given)
    with command():
        maker, request = JobMaker(), read_single(given)
        plugin, keys = maker.agent(request.config.keys["agent"])[0], request.config.keys["agent"]
        classpath = Classpath.in_keys(keys) if plugin.kind == "java" else None
        playable = [classpath.engine] if classpath else list(ENGINES)
        engines = [[]] if chosen else [[f"engine={engine}"] for engine in playable]
        jobs = [maker.make(read_single([*engine, *given]).config.keys, "") for engine in engines]
        refuse_unused_metric(request, "check-agent")
        warn_of_unused_keys(request, "check-agent")

        def accept(settings: AgentSettings) -> None:
            check_are_taken(typed_agent_keys(request), [("", plugin.name, lambda: settings)])
            messages.release_warnings()

        failed, limits = [], Limits.of(request.config.root.tournament)
        for engine, check, passed, detail in check_contract(jobs, limits, accept):
            start = f"{'ok' if passed else 'FAIL':4}  {engine:12}  {check:20}  "
            print(wrapped(detail, start, " " * len(start)).rstrip(), flush=True)
            if not passed and check not in failed:
                failed.append(check)
    name = plugin.name
    if failed:
        raise PacexpError(f"agent {name} fails: {', '.join(failed)}; see the lines marked FAIL")
    print(f"Agent {name} keeps the contract.")
