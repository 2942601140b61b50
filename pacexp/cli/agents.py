"""`pacexp list` and `new-agent`."""

from pacexp.agents.template import ENDINGS, TEMPLATES, write_new_agent
from pacexp.cli.parser import Parser
from pacexp.config.catalogue import catalogue
from pacexp.config.compose import Composer
from pacexp.config.flags import PLACE_KEYS, key_of
from pacexp.config.presets import OUR_CONF
from pacexp.display.text import listing

_TITLES = {
    "agent": "Agents",
    "engine": "Engines",
    "ghosts": "Ghost teams",
    "maze": "Mazes",
    "heuristic": "Heuristics",
    "experiment": "Experiments",
}
_HOW_TO_RUN = {
    "python": "pacexp agent={name} --quick",
    "c": "gcc -O2 -o plugins/{name} plugins/{name}.c\n"
    "  pacexp agent=external agent.command=plugins/{name} --quick",
    "java": 'pacexp agent=external agent.command="java plugins/{name}.java" --quick',
}
_HOW_TO_CHECK = {
    "dijkstra": "pacexp check-agent {name} --as dijkstra",
    "ucs": "pacexp check-search plugins/{name}.py",
}


def list_command(arguments: list[str]) -> None:
    parser = Parser("list", "Show what can be chosen. No agent is imported.")
    parser.add_argument("group", nargs="?", choices=list(_TITLES))
    only = parser.parse_args([a for a in arguments if key_of(a) not in PLACE_KEYS]).group
    composer = Composer(arguments)
    for group in [only] if only else _TITLES:
        print(f"{_TITLES[group]} ({group}=NAME)\n{listing(catalogue(composer, group))}")
    print(f"\nOur presets explain every key and weight. To copy one, look in:\n{OUR_CONF}")


def new_agent_command(arguments: list[str]) -> None:
    parser = Parser("new-agent", "Write an agent to ./plugins/NAME.py, .c or .java.")
    parser.add_argument("name")
    starts = "; ".join(f"{start}: {text}" for start, text in TEMPLATES.items())
    parser.add_argument("--from", dest="start", metavar="START", help=f"{starts}. Default: reflex")
    parser.add_argument(
        "--blank", action="store_true", help="with dijkstra or ucs: leave the search to be written"
    )
    parser.add_argument(
        "--language",
        type=str.lower,
        choices=ENDINGS,
        default="python",
        help="in c and java it is a program that plays as greedy does",
    )
    options = parser.parse_args(arguments)
    if options.start and options.language != "python":
        parser.error("--from is for agents in Python, so drop it or --language")
    if options.blank and options.start not in _HOW_TO_CHECK:
        parser.error("--blank leaves out a search, so add --from dijkstra or --from ucs")
    name = options.name.removesuffix(ENDINGS[options.language])
    path = write_new_agent(name, options.language, options.start or "reflex", options.blank)
    advice, commands = "Run it with", _HOW_TO_RUN[options.language]
    if options.blank:
        advice, commands = "Write its search, and check that with", _HOW_TO_CHECK[options.start]
    print(f"Wrote {path.as_posix()}. {advice}:\n  {commands.format(name=name)}")
