"""Files that are written for Berkeley's projects. No agent here solves any part of those."""

import copy
import re
import shlex
from pathlib import Path

import pytest
from helpers import ROOT, UNTRACKED, cli, edited, refusal, rows, run_here, save, zipped

from pacexp import Game, load
from pacexp.agents.berkeley import util
from pacexp.agents.berkeley.board import Board
from pacexp.agents.berkeley.names import names_of
from pacexp.agents.berkeley.pacman import GameState

LAYOUT = "%%%%%%%%\n%o.  .G%\n% %o%% %\n%.P.  .%\n%%%%%%%%\n"
BERKELEY = ("engine=berkeley", "maze=smallClassic.lay", "games=2", *UNTRACKED)
FILE = """\
import random, util
from game import Agent, Directions
from pacman import GameState

def score(state): return state.getScore()
def better(state): return 0

class Base(Agent):
    def __init__(self, evalFn="score", depth="2"):
        self.index, self.depth = 0, depth
        self.evaluate = util.lookup(evalFn, globals())

class ExpectimaxAgent(Base):
    def getAction(self, state: GameState):
        assert isinstance(self.depth, str)
        for _ in range(int(self.depth)):
            state.generateSuccessor(0, Directions.STOP)
        return random.choice(state.getLegalActions())

class AlphaBetaAgent(ExpectimaxAgent):
    pass
"""
LAST_LINE = "return random.choice(state.getLegalActions())"
AGENT = "agent=multiAgents.py:ExpectimaxAgent"


@pytest.fixture
def project(here):
    """The course's own modules are Python 2 here, so nothing plays if one of them is imported."""
    save("layouts/smallClassic.lay", LAYOUT)
    for name in ("game", "util", "pacman"):
        save(f"{name}.py", "print 'the course'")
    save("ghostAgents.py", "from game import Agent\nclass G(Agent):\n  def getAction(self, s): 1")
    return save("multiAgents.py", FILE)


@pytest.fixture
def state(here):
    view = Game("berkeley", save("a.lay", LAYOUT)).view
    return GameState(Board(view), view.state)


def after(state, *turns):
    for agent, action in turns:
        state = state.generateSuccessor(agent, action)
    return state


def test_a_state_has_the_courses_coordinates_and_orders(state):
    assert (state.getPacmanPosition(), state.getGhostPositions()) == ((2, 1), [(6, 3)])
    assert state.getFood().asList() == [(1, 1), (2, 3), (3, 1), (5, 3), (6, 1)]
    assert state.getCapsules() == [(3, 2), (1, 3)]
    assert state.getLegalActions(1) == ["West", "South"]
    assert after(state, (0, "East")).getLegalActions() == ["West", "Stop", "East", "North"]
    walls = state.getWalls()
    assert (walls.width, walls.height, walls.count(), len(walls.asList(False))) == (8, 5, 25, 15)
    assert (state.hasWall(2, 2), state.hasFood(3, 1), state.hasFood(4, 1)) == (True, True, False)
    assert repr((state.getScore(), state.getNumFood(), state.getNumAgents())) == "(0.0, 5, 2)"
    assert state.data.agentStates[1].configuration.direction == "Stop"


def test_a_state_and_a_grid_print_as_pictures(state):
    assert str(state).splitlines()[3:] == ["#.c.  .#", "########", "Score: 0"]
    assert str(state.getFood()).splitlines()[3] == "FTFTFFTF"


def test_a_counter_starts_at_0():
    counter = util.Counter({"a": 1})
    counter["b"] += 3
    counter.normalize()
    assert (counter["c"], counter.argMax(), counter) == (0, "b", {"a": 0.25, "b": 0.75, "c": 0})


def test_a_ghosts_position_is_whole_only_where_the_course_has_put_it(state):
    moved = after(state, (1, "West"))
    scared = after(state, (0, "East"), (0, "North"), (1, "South"))
    shown = [repr(one.getGhostPosition(1)) for one in (state, moved, scared)]
    assert shown == ["(6, 3)", "(5.0, 3.0)", "(6.0, 2.5)"]
    assert (scared.getGhostState(1).scaredTimer, scared.getLegalActions(1)) == (39, ["South"])
    while scared.getGhostState(1).scaredTimer:
        scared = after(scared, (1, scared.getLegalActions(1)[-1]))
    assert {*map(type, scared.getGhostPosition(1))} == {int}


def test_states_are_equal_by_content_and_nothing_that_is_handed_out_changes_one(state):
    one, other = after(state, (0, "East"), (1, "West")), after(state, (1, "West"), (0, "East"))
    assert len({one, other, copy.deepcopy(one), state, after(one, (0, "Stop"))}) == 3
    for answer in (state.getLegalActions, state.getCapsules, state.getFood().asList):
        before = list(answer())
        answer().clear()
        assert answer() == before
    food = state.getFood().copy()
    food[3][1] = False
    assert food == one.getFood() != state.getFood()
    assert food.asList() == one.getFood().asList()


@pytest.mark.parametrize("turn", [(0, "North"), (0, None), (1, "Stop"), (2, "West"), (-1, "West")])
def test_an_illegal_turn_raises(state, turn):
    with pytest.raises(Exception, match=r"illegal action|wrong agent index"):
        after(state, turn)


def test_a_finished_game_has_no_actions(state):
    lost = after(state, (1, "South"), (1, "South"), *[(1, "West")] * 4)
    assert (lost.isLose(), lost.isWin(), lost.getLegalActions()) == (True, False, [])
    with pytest.raises(Exception, match="game that is over"):
        after(lost, (0, "Stop"))


def test_other_editions_names_mean_the_same(state):
    assert "generate_child" in names_of("generateSuccessor")
    assert state.getNextState(0, "East") == state.generate_pacman_next_state("East")
    assert state.get_available_actions() == state.getLegalActions()
    assert state.get_ghost_states()[0].scared_timer == 0
    assert util.manhattan_distance(*state.get_food().as_list()[:2]) == 3


def test_a_file_plays_unchanged_in_its_project_and_its_nodes_are_counted(project):
    sweep = run_here(AGENT, "agent.depth=2,3", "agent.evalFn=better", *BERKELEY)
    for depth, folder in enumerate(sorted(sweep.folder.glob("[01]")), 2):
        run = load(folder)
        assert run.config["agent"]["plugin"] == "ExpectimaxAgent"
        assert run.config["ghosts"]["team"] == "random"
        assert [path.name for path in folder.glob("agent/*")] == ["multiAgents.py"]
        for game in run.games:
            assert (game.generated, game.expanded) == (depth * game.ticks, game.ticks)
    project.unlink()
    other = cli("rerun", folder, "agent.controller=AlphaBetaAgent").stdout
    assert load(re.search("Run folder: (.*)", other)[1]).config["agent"] == {
        "plugin": "AlphaBetaAgent",
        "controller": "AlphaBetaAgent",
        "evalFn": "better",
        "depth": 3,
    }


def test_a_run_whose_copy_is_gone_reruns_with_the_file_as_it_is_now(project):
    run = run_here(AGENT, "agent.depth=1", *BERKELEY)
    (run.folder / "agent/multiAgents.py").unlink()
    assert "agent.depth=1" in cli("rerun", run.folder, AGENT).stdout


def test_another_courses_report_takes_the_one_level_as_level_1(project):
    sweep = run_here("agent=greedy,random", "report=melbourne", *BERKELEY)
    assert {row["level"] for row in rows(sweep.folder / "melbourne.csv")} == {"1", "all"}


def test_two_students_files_are_told_apart_in_the_table(project):
    save("bo/multiAgents.py", edited(FILE, LAST_LINE, "return 'Stop'"))
    printed = cli(f"{AGENT},bo/multiAgents.py:ExpectimaxAgent", *BERKELEY).stdout
    first_cells = {line.split("  ")[0] for line in printed.splitlines()}
    assert {"multiAgents.py:ExpectimaxAgent", "bo/multiAgents.py:ExpectimaxAgent"} <= first_cells


def test_a_snake_case_agent_is_told_of_the_start_and_the_end(project):
    source = """\
        import game, helper
        class Only(game.Agent):
            def register_initial_state(self, state): self.start = state.get_pacman_position()
            def get_action(self, state): return helper.stop()
            def final(self, state): open("end.txt", "w").write(f"{self.start} {state.is_lose()}")
        """
    save("helper.py", "from game import Directions\ndef stop(): return Directions.STOP")
    run = run_here(f"agent={save('multi_agents.py', source)}", *BERKELEY, "workers=1")
    assert {game.outcome for game in run.games} == {"lost"}
    assert Path("end.txt").read_text() == "(2, 1) True"


def test_any_other_agent_keeps_its_own_util(project):
    save("util.py", "MOVE = 1")
    source = "import util\nclass A:\n    def act(self, view): return util.MOVE"
    run = run_here(f"agent={save('a.py', source)}", *BERKELEY, "engine.max_ticks=1")
    assert run.games[0].score == 9  # it has gone right, and eaten a pill


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("print 'hello'", "syntax error in multiAgents.py, line 18.*Python 2"),
        ("return xrange(3)", r"\(multiAgents.py, line 18\): xrange is from Python 2"),
        ("util.raiseNotDefined()", "line 18.*ExpectimaxAgent.getAction is unfinished"),
        ("return 'North'", "returned the illegal action 'North'; .* West, Stop, East$"),
        ("pass", "returned the illegal action None"),
        ("state.generateSuccessor(1, 'East')", "line 18.*the illegal action 'East'"),
        ("util.Missing()", "line 18.*the course's code has no 'Missing'"),
        ("state.getfood()", "line 18.*no 'getfood'; did you mean 'getFood'"),
    ],
)
def test_a_common_fault_gets_one_line(project, line, cause):
    save(project, edited(FILE, LAST_LINE, line))
    assert re.search(cause, refusal(AGENT, *BERKELEY, "workers=1"))


def test_a_wrong_command_gets_one_line(project):
    classes = "has ExpectimaxAgent, AlphaBetaAgent; write multiAgents.py:CLASS"
    assert classes in refusal("agent=multiAgents.py", *BERKELEY)
    assert classes in refusal("agent=multiAgents.py:Base", *BERKELEY)
    assert "add engine=berkeley" in refusal(AGENT)
    assert "did you mean 'smallClassic'" in refusal(AGENT, "maze=smallclassic")
    assert "did you mean 'better'" in refusal(AGENT, "agent.evalFn=betr", *BERKELEY, "workers=1")


def test_the_manuals_commands_run(project, sandbox):
    whole = {f"ann/p2/{path.name}": path.read_text() for path in Path().glob("*.py")}
    unfinished = edited(FILE, LAST_LINE, "util.raiseNotDefined()")
    Path("download.zip").write_bytes(zipped(whole | {"bo.py": FILE, "cy.py": unfinished}))
    page = (ROOT / "docs/berkeley.md").read_text("utf-8")
    run, race, tournament = map(shlex.split, re.findall("^pacexp (.*=berkeley.*)", page, re.M))
    assert "score mean" in cli(*run, *UNTRACKED).stdout
    assert "AlphaBetaAgent" in cli(*race, "max_games=10", *UNTRACKED).stdout
    cli(*tournament, "games=2", "tournament.scale={0:0,1:1}", "hydra.run.dir=out", *UNTRACKED)
    ann, bo, cy = rows("out/grades.csv")
    assert (ann["status"], ann["score_mean"]) == ("ok", bo["score_mean"])
    assert "is unfinished" in cy["status"]
    assert "agent.controller=ExpectimaxAgent" in Path("out", ann["page"]).read_text("utf-8")
