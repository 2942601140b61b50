"""Searches in the forms of the Charles University course, alone and as a class's download."""

import re
from pathlib import Path

import pytest
from helpers import cli, edited, refusal, rows, save, zipped

from pacexp.base.system import IS_LINUX

pytestmark = pytest.mark.usefixtures("small_examples")

UCS_PY = """\
import heapq
from search_templates import Problem, Solution

def ucs(prob: Problem):
    waiting, done, made = [(0, 0, prob.initial_state(), [])], set(), 0
    while waiting:
        cost, _, state, actions = heapq.heappop(waiting)
        if prob.is_goal(state):
            return Solution(actions, state, cost)
        for action in prob.actions(state) if state not in done else ():
            made += 1
            more, ahead = prob.cost(state, action), prob.result(state, action)
            heapq.heappush(waiting, (cost + more, made, ahead, [*actions, action]))
        done.add(state)
"""

UCS_2019 = """\
import java.util.*;
class Step<S, A> { S state; Step<S, A> parent; A action; double cost; }
class Ucs {
    static <S, A> Solution<S, A> search(Problem<S, A> prob) {
        var queue = new PriorityQueue<Step<S, A>>(Comparator.comparingDouble(step -> step.cost));
        var done = new HashSet<S>();
        queue.add(new Step<>());
        queue.peek().state = prob.initialState();
        while (!queue.isEmpty()) {
            Step<S, A> step = queue.remove();
            if (prob.isGoal(step.state)) {
                var actions = new LinkedList<A>();
                for (var s = step; s.parent != null; s = s.parent) actions.addFirst(s.action);
                return new Solution<>(actions, step.state, step.cost);
            }
            if (done.add(step.state)) for (A action : prob.actions(step.state)) {
                var next = new Step<S, A>();
                next.state = prob.result(step.state, action);
                next.parent = step;
                next.action = action;
                next.cost = step.cost + prob.cost(step.state, action);
                queue.add(next);
            }
        }
        return null;
    }
}
"""
UCS_2020 = f"import search.*;\n{UCS_2019}"
FILES_2018 = {
    "src/uniform/Problem.java": """package uniform;
        interface Problem<S> {
            S initialState(); int[] actions(S state);
            S result(S state, int action);
            boolean isGoal(S state); int cost(S state, int action);
        }""",
    "src/uniform/UCS.java": "package uniform;"
    + re.sub(
        r"(?s)var actions.*step.cost\);",
        "return step;",
        edited(UCS_2019, "<S, A>", "<S>", "A action", "int action", "double cost", "int pathCost"),
    )
    .replace("Solution<S> search", "Step<S> search")
    .replace("class Ucs", "class UCS")
    .replace("step.cost", "step.pathCost")
    .replace("next.cost", "next.pathCost"),
    "src/other/AStar.java": "class AStar { static int search(int broken) { ? } }",
}


def fault(name, source):
    save(name, source)
    printed = cli("check-search", name, code=1).stdout
    (cause,) = re.findall("Likely cause: (.*)", printed)
    return cause, " ".join(printed.split())


def test_the_python_edition_passes_without_the_courses_other_files():
    save("ucs.py", f"{UCS_PY}\ndef search(problem, helper): pass")
    assert "is right" in cli("check-search", "ucs.py").stdout


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[*actions, action]", "[action, *actions]", "actions do not lead"),
        ("Solution(actions, state,", "Solution(actions[:-1], state,", "actions do not lead"),
        ("state, cost)", "state, len(actions))", "wrong path cost"),
        ("done.add(state)", "done.add(state)\n    return Solution([], None, 0)", "no goal"),
    ],
)
def test_a_wrong_solution_is_named(old, new, words):
    cause, printed = fault("ucs.py", edited(UCS_PY, old, new))
    assert words in cause
    assert "PriorityQueue" not in printed


def test_the_java_form_of_2018_passes_as_a_folder(compilers):
    for name, text in FILES_2018.items():
        save(f"my project/{name}", text)
    printed = cli("check-search", "my project").stdout
    assert re.search(r"Line +yours +101 +303", printed)


@pytest.mark.parametrize(
    ("old", "new", "words", "got"),
    [
        ("return null", "queue.remove(); return null", "no goal", "Exception (Ucs.java, line 25)"),
        ("(step -> step.cost)", "(step -> (int) step.cost)", "cheapest node first", "action 1:"),
        ("if (done.add(step.state)) ", "", "no explored set", "stopped after"),
        ("Comparator.comparingDouble(step -> step.cost)", "", "unorderable", "class Step cannot"),
    ],
)
def test_java_gets_the_same_problems_and_advice(compilers, old, new, words, got):
    cause, printed = fault("Ucs.java", edited(UCS_2019, old, new))
    assert words in cause
    assert got in printed


def test_what_holds_no_one_search_is_refused(compilers):
    save("Ucs.java", edited(UCS_2019, "return null;", "return nul;"))
    save("Other.java", "class Other { Object search(Runnable problem) { return null; } }")
    save("two/a/ucs.py", UCS_PY)
    save("two/b/ucs.py", f"{UCS_PY}# another")
    assert "Ucs.java, line 25: cannot find symbol" in refusal("check-search", "Ucs.java")
    assert "no static method search" in refusal("check-search", "Other.java")
    assert "several searches (a/ucs.py, b/ucs.py)" in refusal("check-search", "two")
    Path("download.zip").write_bytes(zipped({"ucs.py": UCS_PY}))
    assert "is one student's" in refusal("check-search", "download.zip")
    assert "has no use for games" in refusal("check-search", "download.zip", "games=2")


def test_a_class_gets_rows_pages_and_marks_and_is_confined(compilers, sandbox, here):
    save("notes.txt", "secret")
    peeking = f"print(open({str(here / 'notes.txt')!r}).read())\n{UCS_PY}"
    peeking = peeking if IS_LINUX else peeking.replace("notes.txt", "absent.txt")  # no sandbox
    shouting = edited(UCS_PY, "state, cost)", "state, print('<b>') or 0)")
    handed_in = {
        "Ann_1": {"Ucs.java": UCS_2020},
        "Bo_2": {
            "starter/ucs.py": "def ucs(prob): pass",
            "final.zip": zipped({"ucs-1.py": UCS_PY}),
        },
        "Cy_3": {"ucs.py": shouting},
        "Di_4": {"ucs.py": peeking},
        "Ed_5": {"report.pdf": "no code"},
    }
    contents = {
        f"{student}_assignsubmission_file_/{name}": content
        for student, own in handed_in.items()
        for name, content in own.items()
    }
    Path("download.zip").write_bytes(zipped(contents))
    people = "".join(f"Participant {own[-1]},{own[:-2]},,10\n" for own in handed_in)
    save("sheet.csv", f"Identifier,Full name,Grade,Maximum Grade\n{people}")
    keys = "download.zip", "tournament.sheet=sheet.csv", "hydra.run.dir=out"
    assert "Right, with 10 points: 2 of 5" in cli("check-search", *keys).stdout

    marks = rows("out/grades.csv")
    assert [row["points"] for row in marks] == ["10.0", "10.0", "", "", ""]
    assert [row["Grade"] for row in rows("out/upload.csv")] == ["10.00", "10.00", "", "", ""]
    assert [row["status"] for row in marks] == ["ok", "ok", "wrong", "not checked", "not checked"]
    _, bo, cy, di, _ = marks
    assert bo["file"] == "final/ucs-1.py"
    assert "a wrong path cost" in cy["feedback"]
    assert "FileNotFoundError" in di["feedback"]
    page = Path("out", cy["page"]).read_text("utf-8")
    assert "S -&gt; G costs 2" in page and "&lt;b&gt;" in page and "Ann" not in page
    assert Path("out/feedback/for_moodle.zip").exists()
    assert "is not empty" in refusal("check-search", *keys)


def test_a_loose_file_cannot_borrow_a_classmates_search(sandbox):
    contents = {
        "ann.py": "def ucs(prob): pass",
        "bo.py": "import ann\ndef ucs(p): return ann.ucs(p)",
    }
    Path("download.zip").write_bytes(zipped(contents))
    cli("check-search", "download.zip", "hydra.run.dir=out")
    assert "No module named 'ann'" in rows("out/grades.csv")[1]["feedback"]


@pytest.mark.parametrize(
    ("name", "source", "framework"),
    [
        ("a.py", "from game.controllers import *\nclass A(PacManControllerBase): pass", "Charles"),
        ("a.py", "class A:\n    def chooseAction(self, state): pass", "Berkeley"),
    ],
)
def test_an_agent_for_another_framework_is_told_which(name, source, framework):
    save(name, source)
    assert re.search(f"written for .*{framework}.*does not play", refusal(f"agent={name}"))
