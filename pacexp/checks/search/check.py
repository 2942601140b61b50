"""Tries a student's search on larger and larger problems, and stops at the first failed stage."""

import contextlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from pacexp.base import messages
from pacexp.checks.mistake import Evidence, Mistake
from pacexp.checks.search import berkeley_mistakes, mistakes
from pacexp.checks.search.berkeley import random_problems
from pacexp.checks.search.graphs import Digraph, random_graphs
from pacexp.checks.search.judge import AnyProblem, Fault
from pacexp.checks.search.measure import Figures, examples
from pacexp.checks.search.mistakes import KEEPS_STATE, Trap, likely_mistake
from pacexp.checks.search.solver import Solver

SMALL_SECONDS, LARGE_SECONDS = 5, 600  # lists in place of a heap and a set take minutes

_MOST_LINES, _PRINTED_LINES = 300, 5


class Failure(NamedTuple):
    problem: AnyProblem
    mistake: Mistake
    fault: Fault

    def evidence(self) -> Evidence:
        problem = self.problem
        if not isinstance(problem, Digraph):
            lines = [f"pacexp.search.examples.{type(problem).__name__}()", str(problem.__doc__)]
        elif len(lines := problem.lines()) > _MOST_LINES:
            lines = [lines[0], f"and {len(problem.edges):,} random actions"]
        printed = self.fault.printed.splitlines()[-_PRINTED_LINES:]
        return {"Problem": lines, "Got": [self.fault.text], "Printed": printed}


class Check:
    """Making a `Check` checks the solver's search. The attributes then hold the result."""

    def __init__(self, solver: Solver, measures: bool = False) -> None:
        """With `measures`, a right search is timed on the examples, and its memory is traced."""
        self._solver, self._measures = solver, measures
        self.algorithm = algorithm = solver.code.algorithm
        """Which search of Berkeley's course this is, if it is one."""
        self._by_kind = berkeley_mistakes.by_kind(algorithm) if algorithm else mistakes.BY_KIND
        self.solved = 0
        self.failures: list[Failure] = []
        self.figures: dict[str, Figures] = {}
        """What the search needed for each example problem."""
        self.obstacle = ""
        """Why a Berkeley search could not be checked, such as that it is not written yet."""
        with contextlib.closing(solver):
            try:
                stages = self._berkeley_stages() if algorithm else self._stages()
                self.failures = next(filter(None, stages), [])
            except Fault as fault:
                self.obstacle = fault.text
        self.is_right = not (self.failures or self.obstacle)

    def _stages(self) -> Iterator[list[Failure]]:
        yield self._first_failure(mistakes.BASICS)
        yield self._try_traps(mistakes.TRAPS)
        graphs = random_graphs(self._solver.has_whole_costs)
        yield self._try_random(chain(graphs, self._graphs_that_expose_wrong_order()))
        yield self._try_examples()

    def _berkeley_stages(self) -> Iterator[list[Failure]]:
        basics, traps, with_heuristics = berkeley_mistakes.traps(self.algorithm)
        yield self._first_failure(basics)
        yield self._try_traps(traps)
        yield self._first_failure(with_heuristics)
        yield self._try_random(random_problems(self.algorithm))

    def _try_traps(self, traps: Iterable[Trap]) -> list[Failure]:
        """Report each mistake that its own trap shows, but only once. If none does, the first."""
        failed, shown = list(self._failed(traps)), dict[object, Failure]()
        for trap, failure in failed:
            if trap.mistake and trap.mistake.name == failure.mistake.name:
                symptom = "repeats" if failure.fault.kind == "repeats" else failure.mistake
                shown.setdefault(symptom, failure)
        return [*shown.values()] or [failure for _, failure in failed[:1]]

    def _first_failure(self, traps: Iterable[Trap]) -> list[Failure]:
        return [failure for _, failure in islice(self._failed(traps), 1)]

    def _try_random(self, graphs: Iterable[Digraph]) -> list[Failure]:
        failed = islice(self._failed(map(Trap, graphs)), 1)
        return [self._smallest(trap.problem, failure) for trap, failure in failed]

    def _try_examples(self) -> list[Failure]:
        if self._measures:
            messages.inform(f"Right on {self.solved} small problems; now for the large ones.")
        for name, problem in examples().items():
            seconds = SMALL_SECONDS if name in ("Graph", "Line") else LARGE_SECONDS
            try:
                self.figures[name] = self._solver.solve(problem, seconds, self._measures).figures
            except Fault as fault:
                return [Failure(problem, likely_mistake(fault, self._by_kind), fault)]
            self.solved += 1
        return []

    def _graphs_that_expose_wrong_order(self) -> Iterator[Digraph]:
        """Yield graphs whose goals are two states that the search expands in the wrong order.

        A damaged heap seldom gives a wrong answer with random goals. The wrong order alone is not
        reported, because another kind of search may expand in any order and still be right.
        """
        for graph in random_graphs(self._solver.has_whole_costs):
            whole = replace(graph, goals=())
            try:
                expanded = self._solver.solve(whole, SMALL_SECONDS).expanded
            except Fault:
                yield whole
                continue
            if exposing := whole.with_misordered_goals(expanded):
                yield exposing

    def _fault_on(self, problem: AnyProblem) -> Fault | None:
        """Return the search's fault, if it has one. A fault that ends the check is raised."""
        try:
            self._solver.solve(problem, SMALL_SECONDS)
        except Fault as fault:
            if fault.kind == "unfinished" and self.solved:
                # Many finished searches keep the starter's last line below their loop.
                text = "no path: it went on to util.raiseNotDefined()"
                return Fault("finds none", text, fault.printed)
            if fault.kind in ("unfinished", "cannot run"):
                raise
            return fault
        return None

    def _failed(self, traps: Iterable[Trap]) -> Iterator[tuple[Trap, Failure]]:
        """Yield the traps that the search fails. Stop after a hang, since hangs cost seconds."""
        for trap in traps:
            fault = self._fault_on(trap.problem)
            if fault is None:
                self.solved += 1
                continue
            mistake = likely_mistake(fault, self._by_kind, trap)
            self._solver.close()  # to try again in a fresh process
            if fault.kind != "hangs" and self._fault_on(trap.problem) is None:
                mistake = KEEPS_STATE
            yield trap, Failure(trap.problem, mistake, fault)
            if fault.kind == "hangs":
                return

    def _smallest(self, graph: Digraph, failure: Failure) -> Failure:
        """Remove edges and goals from the graph for as long as the search fails in the same way."""
        if failure.fault.kind == "hangs" or failure.mistake == KEEPS_STATE:
            return failure
        candidates = graph.smaller()
        while smaller := next(candidates, None):
            fault = self._fault_on(smaller)
            if fault and fault.kind == "hangs":
                break
            if fault and fault.kind == failure.fault.kind:
                failure, candidates = Failure(smaller, failure.mistake, fault), smaller.smaller()
        return failure
