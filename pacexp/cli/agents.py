"""`pacexp list`, `new-agent` and `check-agent`."""

import functools

from pacexp.agents.template import LANGUAGES, TEMPLATES, write_new_agent
from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.checks.agent import check_contract
from pacexp.cli.parser import Parser
from pacexp.config.catalogue import catalogue
from pacexp.config.composer import Composer
from pacexp.config.flags import PLACE_KEYS, key_of
from pacexp.config.plan import chosen_plugin, java_classpath, make_plan, read_agent
from pacexp.config.request import read_single
from pacexp.config.unused import unused_warnings
from pacexp.display.terminal.progress import announce_compiling
from pacexp.display.text import printable
from pacexp.engines.registry import ENGINES
from pacexp.runs.job import Job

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
        lines = catalogue(composer, group)
        width = max(map(len, lines))
        print(f"{_TITLES[group]} ({group}=NAME)")
        for name, text in lines.items():
            print(printable(f"  {name:{width}}  {text}").rstrip())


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
    classpath = java_classpath(read_single(given).config)
    playable = [classpath.engine] if classpath else list(ENGINES)
    engines = [[]] if chosen else [[f"engine={engine}"] for engine in playable]
    request, *_ = requests = [read_single([*engine, *given]) for engine in engines]
    spec = read_agent(request.config, chosen_plugin(request.config))
    jobs = [Job(make_plan(each.config).setup, spec) for each in requests]
    limits = request.config.root.tournament.limits
    warn = functools.cache(messages.warn)  # each once
    for warning in unused_warnings(request, "check-agent"):
        warn(warning)
    announce_compiling()

    failed = []
    for engine, check, passed, detail in check_contract(jobs, limits, warn):
        verdict = "ok" if passed else "FAIL"
        print(f"{verdict:4}  {engine:8}  {check:20}  {detail}".rstrip(), flush=True)
        if not passed and check not in failed:
            failed.append(check)
    name = spec.plugin.name
    if failed:
        raise PacexpError(f"agent {name} fails: {', '.join(failed)}; see the lines marked FAIL")
    print(f"Agent {name} keeps the contract.")
