"""A search.py of Berkeley's course. Its solutions may not be published, so these call pacexp's."""

import re
from itertools import islice
from pathlib import Path

import pytest
from helpers import cli, edited, refusal, rows, save, zipped

from pacexp.checks.search import berkeley, check
from pacexp.checks.search.judge import CountingProblem
from pacexp.checks.search.mistakes import graph_of
from pacexp.checks.search.sources import ASTAR

pytestmark = pytest.mark.usefixtures("here")

SEARCH_PY = """\
import util
from game import Directions
import pacexp

class Adapter:
    def __init__(self, problem, price):
        self.problem, self.cost = problem, lambda state, step: price(step)
        self.initial_state, self.is_goal = problem.getStartState, problem.isGoalState
    def actions(self, state): return self.problem.getSuccessors(state)
    def result(self, state, step): return step[0]

def solve(problem, price=lambda step: step[2], estimate=lambda state: 0):
    goal = pacexp.astar(Adapter(problem, price), estimate)
    return [step[1] for step in goal.actions()] if goal else util.raiseNotDefined()

def depthFirstSearch(problem): return solve(problem, lambda step: 0)
def breadthFirstSearch(problem): return solve(problem, lambda step: 1)
def uniformCostSearch(problem): return solve(problem)
def aStarSearch(problem, heuristic): return solve(problem, estimate=lambda s: heuristic(s, problem))
"""
UNFINISHED = edited(SEARCH_PY, "return solve(problem, lambda step: 1)", "util.raiseNotDefined()")
SUCCESSORS, GUIDE = "self.problem.getSuccessors(state)", "estimate=lambda s: heuristic(s, problem)"
ONLY_NEW_STATES = (
    *("        self.problem,", "        self.seen = set()\n        self.problem,"),
    *(SUCCESSORS, f"[s for s in {SUCCESSORS} if not (s[0] in self.seen or self.seen.add(s[0]))]"),
)


@pytest.fixture
def few_problems(monkeypatch):
    monkeypatch.setattr(check, "random_problems", lambda algorithm: ())


def verdicts(printed):
    return re.findall(r"(?m)^(\w+Search): (right|wrong|not checked)", printed)


def test_a_project_folder_passes_though_its_own_modules_are_python_2():
    save("project/search.py", SEARCH_PY)
    save("project/old_search.py", UNFINISHED)
    save("project/util.py", "print 'old'")
    save("project/game.py", "print 'old'")
    printed = cli("check-search", "project").stdout
    assert len(re.findall(r"Search: right on all 3\d\d problems", printed)) == 4


@pytest.mark.parametrize(
    ("name", "edits", "cause", "got"),
    [
        ("dfs", ("goal.actions()", "goal.actions()[::-1]"), "actions do not lead", "'A->G' is no"),
        ("dfs", ("[step[1] for step in goal.actions()]", "goal"), "no list", "<Node 'G'"),
        ("dfs", (SUCCESSORS, f"{SUCCESSORS}[:1]"), "gives up", "went on to util.raiseNotDefined"),
        ("dfs", (SUCCESSORS, "self.problem.goal"), "an error", "the problem has no attribute"),
        ("bfs", ("lambda step: 1", "lambda step: step[2]"), "oldest node", "S -> G takes 1 step"),
        ("ucs", ONLY_NEW_STATES, "cheaper path to a queued", "costs 5, but S -> A -> B -> G"),
        ("ucs", ("step: step[2]", "step: int(step[2])"), "cheapest node first", "Problem start s"),
        ("astar", (GUIDE, ""), "heuristic is ignored", "expanded A"),
        ("astar", (GUIDE, "lambda s: s[2] + heuristic(s[0], problem)"), "added up", "2 at A"),
        ("astar", ("heuristic(s, problem)", "heuristic(s)"), "an error", "heuristic() missing 1"),
    ],
    ids=range(10),
)
def test_a_mistake_is_named_in_the_courses_words(name, edits, cause, got):
    save("search.py", edited(SEARCH_PY, *edits))
    printed = cli("check-search", f"search.py:{name}", code=1).stdout
    assert [verdict for _, verdict in verdicts(printed)] == ["wrong"]
    (named,) = re.findall("Likely cause: (.*)", printed)
    assert cause in named
    assert got in " ".join(printed.split())
    assert "path_cost" not in printed


def test_a_search_that_cannot_run_leaves_the_others_to_be_checked(few_problems):
    source = edited(UNFINISHED, "def uniformCostSearch", "def other", "step: 0)", "step: xrange)")
    printed = cli("check-search", save("search.py", source), code=1)
    assert [v for _, v in verdicts(printed.stdout)] == [*["not checked"] * 3, "right"]
    for words in ("xrange is from Python 2", "is unfinished", "has no uniformCostSearch"):
        assert words in " ".join(printed.stdout.split())
    assert "fix depthFirstSearch, breadthFirstSearch, uniformCostSearch and" in printed.stderr


def test_other_editions_are_checked(few_problems):
    snake_case = re.sub(r"(?<=[a-z])[A-Z]", lambda capital: f"_{capital[0].lower()}", SEARCH_PY)
    printed = cli("check-search", f"{save('search.py', snake_case)}:a_star_search").stdout
    assert verdicts(printed) == [("aStarSearch", "right")]
    edits = "getSuccessors", "expand", "uniformCostSearch", "getCostOfActionSequence"
    printed = cli("check-search", save("search.py", edited(SEARCH_PY, *edits))).stdout
    assert [verdict for _, verdict in verdicts(printed)] == ["right"] * 3


def test_python_2_and_an_unknown_name_are_refused():
    save("search.py", f"{SEARCH_PY}print 'done'")
    assert re.search("line 20: .* if it is Python 2", refusal("check-search", "search.py"))
    assert "name dfs, bfs, ucs or astar" in refusal("check-search", "search.py:solve")


def test_a_problem_prices_partial_and_illegal_paths():
    graph = berkeley.for_berkeley(graph_of("SA2 AG3"))
    problem = berkeley.BerkeleyProblem(graph, CountingProblem(graph, 1))
    paths = [], ["S->A"], ["S->A", "A->G"], ["A->G"]
    assert [*map(problem.getCostOfActions, paths)] == [0, 2, 5, 999999]
    assert problem.getSuccessors("S") == [("A", "S->A", 2)]


def test_the_heuristics_are_consistent_and_not_zero():
    for graph in islice(berkeley.random_problems(ASTAR), 0, None, 5):
        estimate = graph.estimate
        assert all(estimate(tail) <= cost + estimate(head) for tail, head, cost in graph.edges)
        assert estimate(graph.start) > 0
        assert not any(graph.estimates.get(goal) for goal in graph.goals)


def test_a_class_gets_a_verdict_on_each_search(few_problems, sandbox):
    handed_in = {"Ann_1": SEARCH_PY, "Bo_2": edited(UNFINISHED, GUIDE, "")}
    contents = {f"{who}_assignsubmission_file_/search.py": own for who, own in handed_in.items()}
    Path("download.zip").write_bytes(zipped(contents))
    cli("check-search", "download.zip", "hydra.run.dir=out")
    ann, bo = rows("out/grades.csv")
    assert (ann["points"], ann["status"], bo["points"], bo["status"]) == ("10.0", "ok", "", "wrong")
    page = Path("out", bo["page"]).read_text("utf-8")
    for words in ("depthFirstSearch is right", "breadthFirstSearch is unfinished", "is ignored"):
        assert words in bo["feedback"] and words in page
    assert "Likely cause in aStarSearch" in page
