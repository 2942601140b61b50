"""`pacexp check-agent`."""

import contextlib
from collections.abc import Iterable
from itertools import chain

from pacexp.agents.factory import AgentSettings
from pacexp.agents.faults import AgentError
from pacexp.agents.programs.classpath import Classpath
from pacexp.agents.programs.melbourne.solution import ADVICE_TO_CHECK
from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.checks.agent import Finding, check_contract, check_memory
from pacexp.checks.dijkstra import POSITIONS, wrong_moves
from pacexp.cli.parser import Parser
from pacexp.config.arguments import Override
from pacexp.config.flags import key_of
from pacexp.config.jobs import JobMaker
from pacexp.config.request import Request, read_single
from pacexp.config.unused import TypedKey, check_are_taken, check_keys
from pacexp.display.reports.checks import mistake_text
from pacexp.display.text import counted, printable, wrapped
from pacexp.engines.registry import ENGINES
from pacexp.play.worker import Worker, WorkerFailed
from pacexp.play.workers import as_agent_error
from pacexp.studies.command import command

_DESCRIPTION = """\
Check an agent's moves, repeatability and speed on each engine. A Melbourne solution in C is also \
checked for leaks and bad memory accesses."""
_WORDS = {True: "ok", False: "FAIL", None: "skip"}
_SET_BY_A_POSITION = ("budget", "agent.propagation", "maze", "engine", "seed", "time_limit_ms")


def check_agent_command(arguments: list[str]) -> None:
    parser = Parser("check-agent", _DESCRIPTION)
    parser.add_argument("agent", help="a name or a path")
    parser.add_argument("overrides", nargs="*", help="as for a run; engine=NAME checks only that")
    parser.add_argument(
        "--as",
        dest="algorithm",
        choices=["dijkstra"],
        help="check instead that it is Melbourne's budgeted Dijkstra",
    )
    options = parser.parse_intermixed_args(arguments)
    given = [f"agent={options.agent.removeprefix('agent=')}", *options.overrides]
    with command():
        request = read_single(given)
        typed = check_keys(request, "check-agent")
        (_check_dijkstra if options.algorithm else _check_contract)(request, typed)


def _check_contract(request: Request, typed: list[TypedKey]) -> None:
    maker, keys = JobMaker(), request.config.keys["agent"]
    plugin, snapshot = maker.agent(keys)
    classpath = Classpath.in_keys(keys) if plugin.kind == "java" else None
    names = ["berkeley"] if snapshot.is_for_berkeley else list(ENGINES)
    engines = [[Override("engine", (n,))] for n in ([classpath.engine] if classpath else names)]
    if plugin.kind == "c" or "engine" in request.given_keys:
        engines = [[]]
    jobs = [maker.make(request.config_with(engine).keys, "") for engine in engines]
    limits = request.config.root.tournament
    findings: Iterable[Finding] = check_contract(
        jobs, limits, lambda settings: _accept(typed, plugin.name, settings)
    )
    if plugin.kind == "c":
        findings = chain(findings, check_memory(jobs[0], limits))
    failed = []
    for engine, check, passed, detail in findings:
        start = f"{_WORDS[passed]:4}  {engine:12}  {check:20}  "
        line = wrapped(detail.replace(ADVICE_TO_CHECK, ""), start, " " * len(start))
        print(line.rstrip(), flush=True)
        if passed is False and check not in failed:
            failed.append(check)
    name = printable(plugin.name)
    if failed:
        raise PacexpError(f"agent {name} fails: {', '.join(failed)}; see the lines marked FAIL")
    print(f"Agent {name} passed all checks.")


def _check_dijkstra(request: Request, typed: list[TypedKey]) -> None:
    for key in map(key_of, request.arguments):
        if key.startswith(_SET_BY_A_POSITION):
            raise PacexpError(f"--as dijkstra has positions and budgets of its own; drop {key}=")
    job, mistakes = JobMaker().make(request.config.keys, ""), 0
    name, limits = printable(job.agent.plugin.name), request.config.root.tournament
    with contextlib.closing(Worker(limits, quiet=True)) as worker:
        try:
            settings = worker.load(job)
            _accept(typed, name, settings)
            takes_both = settings.budget and "propagation" in settings.parameters
            if not takes_both and job.agent.plugin.kind != "external":  # which lists no keys
                raise PacexpError(
                    f"agent {name} cannot be checked as a budgeted Dijkstra; "
                    "give its constructor the parameters budget and propagation, with defaults"
                )
            for mistake, evidence in wrong_moves(job, worker):
                print(mistake_text(mistake, evidence), flush=True)
                mistakes += 1
        except (AgentError, WorkerFailed) as cause:
            raise as_agent_error(job, cause) from None
    if mistakes:
        found = counted(mistakes, "mistake")
        raise PacexpError(f"agent {name} has at least {found}; see FAIL, fix that and check again")
    print(f"ok: agent {name} makes the right move in all {len(POSITIONS)} positions.")


def _accept(typed: list[TypedKey], name: str, settings: AgentSettings) -> None:
    check_are_taken(typed, [("", name, lambda: settings)])
    messages.release_warnings()
