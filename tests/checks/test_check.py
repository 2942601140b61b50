import re

import pytest
from helpers import cli, edited, refusal, save

from pacexp.checks.search import check, solver

PREAMBLE = """\
import heapq, itertools, queue
from dataclasses import dataclass, field
from typing import Any

@dataclass(eq=False)
class Node:
    state: Any
    parent: Any = None
    action: Any = None
    path_cost: float = 0

def children(problem, node):
    for action in problem.actions(node.state):
        cost = node.path_cost + problem.cost(node.state, action)
        yield Node(problem.result(node.state, action), node, action, cost)
"""

EXPLORED_SET = f"""{PREAMBLE}
def search(problem):
    order, explored = itertools.count(), set()
    frontier = [(0, next(order), Node(problem.initial_state()))]
    while frontier:
        node = heapq.heappop(frontier)[-1]
        if node.state in explored: continue
        if problem.is_goal(node.state): return node
        explored.add(node.state)
        for child in children(problem, node):
            heapq.heappush(frontier, (child.path_cost, next(order), child))
    return None
"""

BEST_COSTS = f"""{PREAMBLE}
def search(problem):
    order, start = itertools.count(), Node(problem.initial_state())
    frontier, best = queue.PriorityQueue(), {{start.state: 0}}
    frontier.put((0, -next(order), start))
    while not frontier.empty():
        node = frontier.get()[-1]
        if problem.is_goal(node.state): return node
        for child in children(problem, node):
            if child.state not in best or child.path_cost < best[child.state]:
                best[child.state] = child.path_cost
                frontier.put((child.path_cost, -next(order), child))
"""

CHANGED_IN_PLACE = f"""{PREAMBLE}
Node.__lt__ = lambda a, b: a.path_cost < b.path_cost

def search(problem):
    frontier, explored = [Node(problem.initial_state())], []
    while frontier:
        node = heapq.heappop(frontier)
        if problem.is_goal(node.state): return node
        explored.append(node.state)
        for child in children(problem, node):
            old = next((n for n in frontier if n.state == child.state), None)
            if old and child.path_cost < old.path_cost:
                old.parent, old.action = child.parent, child.action
                old.path_cost = child.path_cost
                heapq.heapify(frontier)
            elif not old and child.state not in explored:
                heapq.heappush(frontier, child)
"""

BREADTH_FIRST = f"""{PREAMBLE}
def search(problem):
    frontier = [Node(problem.initial_state())]
    best = {{frontier[0].state: frontier[0]}}
    for node in frontier:
        for child in children(problem, node):
            if child.state not in best or child.path_cost < best[child.state].path_cost:
                best[child.state] = child
                frontier.append(child)
    goals = [node for node in best.values() if problem.is_goal(node.state)]
    return min(goals, key=lambda node: node.path_cost, default=None)
"""

OURS = "from pacexp import ucs as search\nprint('imported')"


def failed(source):
    save("mine.py", source)
    printed = cli("check-search", "mine.py", code=1)
    assert printed.stderr.splitlines()[-1].startswith("pacexp: error: mine.py has at least")
    return printed.stdout


def causes(printed):
    return re.findall("Likely cause: (.*)", printed)


@pytest.mark.parametrize("source", [EXPLORED_SET, BEST_COSTS, CHANGED_IN_PLACE, OURS], ids=range(4))
def test_right_searches_pass(small_examples, here, source):
    save("mine.py", source)
    printed = cli("check-search", "mine.py").stdout
    assert re.search(r"Line +yours +1\d\d +\d+ +n/a", printed)
    assert "ok: mine.py is right" in printed
    assert [path.name for path in here.iterdir()] == ["mine.py"]


PUSH = "            heapq.heappush(frontier, (child"
TEST_ON_POP = "        if problem.is_goal(node.state): return node\n"
TEST_CHILD = f"            if problem.is_goal(child.state): return child\n{PUSH}"
IS_BETTER = "child.state not in best or child.path_cost < best[child.state]"
MISTAKES = {
    "tested on generating": edited(EXPLORED_SET, PUSH, TEST_CHILD),
    "cheaper path to a queued": edited(BEST_COSTS, IS_BETTER, "child.state not in best"),
    "costlier path replaces": edited(CHANGED_IN_PLACE, " and child.path_cost < old.path_cost", ""),
    "no explored set": edited(EXPLORED_SET, "explored.add(node.state)", "explored.add(node)"),
    "expanded again": edited(
        EXPLORED_SET,
        *("        if node.state in explored: continue\n", ""),
        *(PUSH, f"            if child.state in explored: continue\n{PUSH}"),
    ),
    "unorderable states": edited(
        EXPLORED_SET, "next(order), child)", "child.state, next(order), child)"
    ),
    "nodes are compared": edited(EXPLORED_SET, "next(order), ", ""),
    "zero costs": edited(BEST_COSTS, "path_cost < best", "path_cost <= best"),
    "zero costs are": edited(EXPLORED_SET, "state, action)\n", "state, action) or 1\n"),
    "start that is the goal": edited(EXPLORED_SET, "if problem.", "if node.parent and problem."),
    "no goal": edited(EXPLORED_SET, "while frontier", "while True"),
    "with no goal": edited(EXPLORED_SET, "return None", "return node"),
    "broken parent chain": edited(EXPLORED_SET, "), node, action", "), node.state, action"),
    "parent chain": edited(EXPLORED_SET, "node, action, cost", "node, node.action, cost"),
    "wrong path cost": edited(EXPLORED_SET, "node.path_cost + ", ""),
    "path cost": edited(CHANGED_IN_PLACE, "old.parent, old.action = child", "_ = child"),
    "cheapest node first": edited(EXPLORED_SET, "(child.path_cost, ", "(0, "),
    "frontier does not give": edited(CHANGED_IN_PLACE, "heapq.heapify(frontier)", ""),
    "give the cheapest node": edited(
        CHANGED_IN_PLACE,
        "heapq.heapify(frontier)", "frontier.remove(old); heapq.heappush(frontier, old)",
    ),
    "or nodes are compared": edited(CHANGED_IN_PLACE, "Node.__lt__", "unused"),
    "gives up too early": edited(EXPLORED_SET, "explored: continue", "explored: break"),
    "by their hashes": edited(
        EXPLORED_SET,
        *("if node.state in", "if hash(node.state) in"),
        *("add(node.state)", "add(hash(node.state))"),
    ),
    "answer is no node": edited(EXPLORED_SET, "return node", "return [node.action]"),
    "kept from one call": edited(
        EXPLORED_SET, "(problem):\n    order, explored = itertools.count(), set()",
        "(problem, explored=set()):\n    order = itertools.count()",
    ),
    "not stop at the goal": edited(
        EXPLORED_SET,
        *(TEST_ON_POP, "        if problem.is_goal(node.state): found.append(node)\n"),
        *("    while", "    found = []\n    while"),
        *("return None", "return found[0] if found else None"),
    ),
}  # fmt: skip


@pytest.mark.parametrize("words", MISTAKES)
def test_a_mistake_is_named_and_no_other(small_examples, words):
    (cause,) = causes(failed(MISTAKES[words]))
    assert words in cause


def test_a_right_search_may_expand_in_any_order(small_examples, monkeypatch):
    monkeypatch.setattr(check, "examples", dict)  # it would not end on the endless ones
    save("mine.py", BREADTH_FIRST)
    assert "is right" in cli("check-search", "mine.py").stdout


def test_two_mistakes_are_both_shown_with_their_problems(small_examples):
    printed = failed(edited(EXPLORED_SET, TEST_ON_POP, "", PUSH, TEST_CHILD))
    assert causes(printed) == [
        "a start that is the goal is missed",
        "the goal is tested on generating",
    ]
    assert "action 2: A -> H costs 1" in printed
    assert "S -> G at cost 3, but S -> A -> H costs 2" in printed


@pytest.mark.parametrize(
    "source",
    [
        edited(EXPLORED_SET, "(child.path_cost, ", "(int(child.path_cost), "),
        edited(EXPLORED_SET, "(child.path_cost, ", "(round(child.path_cost, 2), "),
        edited(BEST_COSTS, IS_BETTER, "child.path_cost < best.get(child.state, 1e9)"),
    ],
    ids=["rounded", "rounded a little", "large enough"],
)
def test_a_random_graph_that_fails_is_made_small(small_examples, source):
    assert 1 <= len(re.findall(r"action \d+: \d+ -> \d+", failed(source))) <= 10


def test_one_that_waits_for_ever_is_stopped_at_its_line(small_examples, monkeypatch):
    monkeypatch.setattr(check, "SMALL_SECONDS", 2)
    source = edited(BEST_COSTS, "while not frontier.empty()", "while frontier")
    line = source.splitlines().index("        node = frontier.get()[-1]") + 1
    printed = failed(source)
    assert causes(printed) == ["a problem with no goal is mishandled"]
    assert f"stopped after 2 s (mine.py, line {line})" in printed


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("print('here'); problem.goal", r"attribute 'goal' \(mine.py, line 2\)\n  Printed  here"),
        ("__import__('os')._exit(0)", "the process exited with code 0"),
        ("exit()", "SystemExit"),
        ("sum(range(10**13))", "stopped after 0.2 s"),
    ],
)
def test_one_that_gives_no_answer_fails(small_examples, monkeypatch, body, words):
    if "sum" in body:
        monkeypatch.setattr(check, "SMALL_SECONDS", 0.2)
    assert re.search(words, failed(f"def search(problem):\n    {body}"))


def test_one_that_eats_memory_is_stopped(small_examples, monkeypatch):
    monkeypatch.setattr(solver, "MEMORY_MB", 100)
    source = "import time\ndef search(problem):\n    held = b'x' * 200_000_000; time.sleep(99)"
    assert "stopped at 100 MB" in failed(source)


def test_a_named_function_may_import_from_beside_it(small_examples):
    save("my work/helper.py", EXPLORED_SET)
    source = "import helper\nclass Ucs:\n    solve = staticmethod(helper.search)\n"
    save("my work/mine.py", source + "if __name__ == '__main__': input()")
    assert "is right" in cli("check-search", "my work/mine.py:Ucs.solve").stdout


def test_bad_files_are_refused(here):
    save("other.py", "def solve(problem): pass")
    save("typo.py", "def search(problem)")
    save("ucs.c", "")
    save("asks.py", "import sys\ninput()")
    assert "other.py:NAME: it has solve" in refusal("check-search", "other.py")
    assert "SyntaxError" in refusal("check-search", "typo.py")
    assert "not a .py or .java file" in refusal("check-search", "ucs.c")
    assert "no file nowhere.py" in refusal("check-search", "nowhere.py:search")
    assert "EOFError: EOF when reading a line (asks.py, line 2)" in refusal(
        "check-search", "asks.py"
    )


def test_frontiers_are_compared_on_every_example(here):
    table = [line.split() for line in cli("check-search").stdout.splitlines()[1:13]]
    assert {row[0] for row in table} == {"Graph", "Line", "Dense", "Grid"}
    grid = {row[1]: row[2:8] for row in table if row[0] == "Grid"}
    assert grid == {
        "replace": ["32,159", "192,954", "33,000", "0", "7,296", "841"],
        "lazy": ["32,159", "192,954", "40,296", "6,901", "0", "1,314"],
        "duplicate": ["32,159", "192,954", "192,955", "155,186", "0", "6,152"],
    }
    assert all(row[-1] == "MB" and float(row[8].replace(",", "")) > 0 for row in table[-3:])
