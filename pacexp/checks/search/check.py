"""Tries a student's search on larger and larger problems, and stops at the first failed stage."""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from pacexp.checks.mistake import Mistake
from pacexp.checks.search import berkeley_mistakes
from pacexp.checks.search.berkeley_graphs import random_problems
from pacexp.checks.search.graphs import Digraph, random_graphs
from pacexp.checks.search.judge import AnyProblem, Fault
from pacexp.checks.search.measure import Row, examples
from pacexp.checks.search.mistakes import BASICS, KEEPS_STATE, TRAPS, Trap, likely_mistake
from pacexp.checks.search.solver import Solver

SMALL_SECONDS, LARGE_SECONDS = 5, 600  # lists in place of a heap and a set take minutes


class Failure(NamedTuple):
    trap: Trap
    mistake: Mistake
    fault: Fault
    printed: str


class Checked(NamedTuple):
    solved: int
    failures: list[Failure]
    rows: list[Row]
    algorithm: str = ""
    """Which search of Berkeley's course this is, if it is one."""
    obstacle: str = ""
    """Why that search could not be checked, such as that it is not written yet."""

    @property
    def is_right(self) -> bool:
        return not (self.failures or self.obstacle)


class _CannotRun(Exception):
    pass


def check_search(
    solver: Solver, inform: Callable[[str], None] = lambda text: None, measures: bool = True
) -> Checked:
    """With `measures`, a right search is timed on the examples, and its memory is traced."""
    algorithm = solver.code.algorithm
    check = (_BerkeleyCheck if algorithm else _Check)(solver, inform, measures)
    with contextlib.closing(solver):
        try:
            failures = next(filter(None, map(list, check.stages())), [])
        except _CannotRun as error:
            return Checked(check.solved, [], [], algorithm, str(error))
    return Checked(check.solved, failures, check.rows, algorithm)


class _Check:
    likely_mistake = staticmethod(likely_mistake)

    def __init__(self, solver: Solver, inform: Callable[[str], None], measures: bool) -> None:
        self.solver, self.inform, self.measures = solver, inform, measures
        self.solved = 0
        self.rows: list[Row] = []

    def stages(self) -> Iterator[Iterable[Failure]]:
        yield islice(self._failures(BASICS), 1)
        yield self.try_traps(TRAPS)
        graphs = random_graphs(self.solver.has_whole_costs)
        yield self.try_random(chain(graphs, self._graphs_that_expose_wrong_order()))
        yield self.try_examples()

    def try_traps(self, traps: Iterable[Trap]) -> Iterator[Failure]:
        """Report each mistake only once, with the first trap that shows it."""
        failures = list(self._failures(traps))
        expected = [f for f in failures if f.trap.mistake and f.mistake.name == f.trap.mistake.name]
        reported: set[object] = set()
        for failure in expected or failures[:1]:
            symptom = "repeats" if failure.fault.kind == "repeats" else failure.mistake
            if symptom not in reported:
                yield failure
            reported.add(symptom)

    def try_random(self, graphs: Iterable[Digraph]) -> Iterator[Failure]:
        return map(self._smallest, islice(self._failures(map(Trap, graphs)), 1))

    def try_examples(self) -> Iterator[Failure]:
        self.inform(f"Right on {self.solved} small problems; now for the large ones.")
        for name, problem in examples().items():
            seconds = SMALL_SECONDS if name in ("Graph", "Line") else LARGE_SECONDS
            attempt = self.solver.solve(problem, seconds, self.measures)
            if attempt.fault:
                trap = Trap(problem)
                mistake = likely_mistake(trap, attempt.fault)
                yield Failure(trap, mistake, attempt.fault, attempt.printed)
                return
            assert attempt.counts
            self.solved += 1
            self.rows.append(Row(name, "yours", attempt.counts, attempt.cost))

    def _graphs_that_expose_wrong_order(self) -> Iterator[Digraph]:
        """Yield graphs whose goals are two states that the search expands in the wrong order.

        A damaged heap seldom gives a wrong answer with random goals. The wrong order alone is not
        reported, because another kind of search may expand in any order and still be right.
        """
        for graph in random_graphs(self.solver.has_whole_costs):
            whole = replace(graph, goals=())
            attempt = self.solver.solve(whole, SMALL_SECONDS)
            if attempt.fault:
                yield whole
            elif exposing := whole.with_misordered_goals(attempt.expanded):
                yield exposing

    def _solve(self, problem: AnyProblem) -> tuple[Fault | None, str]:
        """Return the fault, if there is one, and what the search has printed."""
        fault, printed, *_ = self.solver.solve(problem, SMALL_SECONDS)
        return fault, printed

    def _failures(self, traps: Iterable[Trap]) -> Iterator[Failure]:
        """Yield the traps that the search fails. Stop after a hang, since hangs cost seconds."""
        for trap in traps:
            fault, printed = self._solve(trap.problem)
            if fault is None:
                self.solved += 1
                continue
            failure = Failure(trap, self.likely_mistake(trap, fault), fault, printed)
            if fault.kind == "hangs":
                yield failure
                return
            self.solver.close()
            if self.solver.solve(trap.problem, SMALL_SECONDS).fault is None:
                failure = failure._replace(mistake=KEEPS_STATE)
            yield failure

    def _smallest(self, failure: Failure) -> Failure:
        """Remove edges and goals from the graph for as long as the search fails in the same way."""
        if failure.fault.kind == "hangs" or failure.mistake == KEEPS_STATE:
            return failure
        assert isinstance(failure.trap.problem, Digraph)
        candidates = failure.trap.problem.smaller()
        while smaller := next(candidates, None):
            fault, printed = self._solve(smaller)
            if fault and fault.kind == "hangs":
                break
            if fault and fault.kind == failure.fault.kind:
                failure = Failure(Trap(smaller), failure.mistake, fault, printed)
                candidates = smaller.smaller()
        return failure


class _BerkeleyCheck(_Check):
    likely_mistake = staticmethod(berkeley_mistakes.likely_mistake)

    def stages(self) -> Iterator[Iterable[Failure]]:
        algorithm = self.solver.code.algorithm
        yield islice(self._failures(berkeley_mistakes.basics(algorithm)), 1)
        yield self.try_traps(berkeley_mistakes.traps(algorithm))
        yield islice(self._failures(berkeley_mistakes.heuristic_traps(algorithm)), 1)
        yield self.try_random(random_problems(algorithm))

    def _solve(self, problem: AnyProblem) -> tuple[Fault | None, str]:
        fault, printed = super()._solve(problem)
        if fault and fault.kind == "unfinished" and self.solved:
            # Many finished searches keep the starter's last line below their loop.
            fault = Fault("finds none", "no path: it went on to util.raiseNotDefined()")
        if fault and fault.kind in ("unfinished", "cannot run"):
            raise _CannotRun(fault.text)
        return fault, printed
