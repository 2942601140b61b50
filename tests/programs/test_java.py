import os
import shutil
from pathlib import Path

import pytest
from helpers import UNTRACKED, cli, played, refusal, rows, run_here, save, stored
from stand_in import ENGINES, student
from systems import stand_in_program

import pacexp
from pacexp.agents.programs.java_sources import java_agent_in

QUICK = ("games=2", "workers=1", *UNTRACKED)


def keys(framework, year=2025):
    return f"agent.classpath={framework(year)}", f"engine={ENGINES[year]}", *QUICK


def greedys(framework, year=2025):
    mazes = framework(year) / "game/core/resources/data"
    return run_here("agent=greedy", f"maze={mazes}", f"engine={ENGINES[year]}", *QUICK)


@pytest.mark.parametrize("year", ENGINES)
def test_a_submission_plays_unchanged_and_is_told_what_the_course_tells_it(here, framework, year):
    tick = """
        if (ticks++ != game.tick || live.tick != game.tick) throw new Error("out of step");
        if (live == game || due < System.currentTimeMillis() - 5000) throw new Error("no copy");
        if (G.rnd != null) G.rnd.nextLong();
        new search.Helper();
        getClass().getResource("weights.txt").getPath();
    """
    more = """
        static int ticks; // é
        public void killed() { System.out.println("killed"); }
        public void nextLevel(G game) { System.out.println("level " + game.getCurLevel()); }
    """
    save("hand-in/MyAgent.java", student(year, tick, more))
    save("hand-in/elsewhere/helper.JAVA", "\ufeffpackage search;\r\npublic class Helper {}")
    save("hand-in/Unfinished.java", "class Unfinished { not Java }")
    save("hand-in/weights.txt", "")
    before = set(here.rglob("*"))
    printed = cli("agent=hand-in", *keys(framework, year), "hydra.run.dir=r").stderr.splitlines()
    expected = greedys(framework, year)
    assert played("r") == played(expected.folder)
    assert printed.count("killed") == sum(game.deaths for game in expected.games) > 0
    assert "level 1" in printed
    assert "the team's chatter" not in printed
    assert {path for path in here.rglob("*") if "hand-in" in path.parts[len(here.parts)]} == before
    assert len(stored("r/run.json")["agent_files"]) == 4


def test_a_class_in_a_jar(here, framework):
    jar = Path(shutil.make_archive("built", "zip", framework(2018))).rename("büilt.jar")
    given = "agent=java", f"agent.classpath={jar}", "agent.controller=team.Built"
    result = run_here(*given, "engine=mspacman", *QUICK)
    assert played(result.folder) == played(greedys(framework, 2018).folder)
    assert list(stored(result.folder / "run.json")["agent_files"]) == ["büilt.jar"]


def test_an_edited_source_goes_on_from_its_copy(here, framework):
    save("src/MyAgent.java", student(2025, "new Helper();"))
    save("src/Helper.java", "class Helper {}")
    cli("agent=src/MyAgent.java", *keys(framework), "games=1", "hydra.run.dir=r")
    save("src/Helper.java", "class Helper { Helper() { throw new Error(); } }")
    assert "go on with its copy" in cli("resume=r", "games=2").stderr
    assert played("r") == played(greedys(framework).folder)


@pytest.mark.parametrize("year", ENGINES)
def test_a_late_agent_plays_what_it_had_set_in_2018_and_its_last_move_in_2025(
    here, framework, year
):
    """Only in 2018 does this agent's late tick come where greedy turns."""
    when = "game.advice() == 2 && !was" if year == 2018 else "game.tick == 2"
    dawdle = f"""if ({when}) {{
        was = true;
        var threads = java.lang.management.ManagementFactory.getThreadMXBean();
        long until = threads.getCurrentThreadCpuTime() + 600_000_000;
        while (threads.getCurrentThreadCpuTime() < until) {{}}
        pacman.set(3);
    }} else if (game.tick == 1) {{ // waiting is not late, so the move after it counts
        pacman.set(3);
        try {{ Thread.sleep(500); }} catch (InterruptedException e) {{}}
        pacman.set(game.advice());
    }}"""
    save("MyAgent.java", student(year, dawdle, "boolean was;"))
    more = "time_limit_ms=300", "games=1", "engine.max_ticks=120"
    result = run_here("agent=MyAgent.java", *keys(framework, year), *more)
    assert (result.metrics["late_moves"], result.games[0].ticks) == (1, 120)


def test_it_stops_at_the_first_disagreement(here, framework):
    script = Path(shutil.copytree(framework(2025), "other"), "game/core/seed0")
    lines = [line.split() for line in script.read_text().splitlines()]
    given = "agent=java", "agent.controller=team.Built", *keys(framework), "agent.classpath=other"
    for tick in (len(lines) - 1, 7):
        lines[tick][2] = "1"
        script.write_text("\n".join(map(" ".join, lines)))
        error = refusal(*given)
        assert (
            f"at seed 0, tick {tick}: the framework disagrees with pacexp: the score is 1" in error
        )


def test_a_class_of_java_and_python(here, framework, sandbox):
    save("class/Ann_1_assignsubmission_file_/MyAgent.java", student(2018))
    save("class/bobbob_22_333_MyAgent-1.java", student(2018, "int x = 1 / (5 - game.tick);"))
    save("class/cid.py", "class A:\n    def act(self, view): pass")
    given = "tournament", "agents=class", "tournament.scale={0:0,10:10}", *QUICK
    cli(*given, *keys(framework, 2018), "hydra.run.dir=t")
    ann, bob, cid = rows("t/grades.csv")
    assert float(ann["score_mean"]) == greedys(framework, 2018).metrics["score_mean"]
    assert "2 games crashed" in bob["feedback"]
    assert "at MyAgent.tick(MyAgent.java:7)" in Path("t", bob["page"]).read_text("utf-8")
    assert (bob["status"], cid["status"]) == ("ok", "ok")

    cli(*given, *keys(framework, 2018), "agent.controller=Typo", "hydra.run.dir=typo")
    assert [row["points"] == "" for row in rows("typo/grades.csv")] == [True, True, False]
    printed = cli(*given, "engine.max_ticks=5", "hydra.run.dir=without").stdout
    assert "In Java, and so not played: Ann_1_assignsubmission_file_, bobbob" in printed
    assert [row["points"] == "" for row in rows("without/grades.csv")] == [True, True, False]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (["agent.controller=Missing"], "has no class Missing"),
        (["agent.controller=game.core.G"], "game.core.G is no IPacManController"),
        (["engine=mspacman"], "has the rules of 2025, and this is engine mspacman; set engine="),
        (["engine.foresight=false"], "cannot change engine.foresight"),
        (["maze=arcade"], "only its own four mazes"),
        (["agent.classpath=null"], "needs a build of the course's framework"),
        (["agent.classpath=."], "lacks the course's framework"),
        (["agent.classpath=typo"], "no folder or jar"),
        (["agent=Leaver.java"], "at seed 0, tick 0: it called System.exit"),
        (["agent=Typo.java"], "Typo.java, line 7: cannot find symbol (variable gaem)"),
    ],
)
def test_each_mistake_gets_one_line(here, framework, changes, words):
    save("Typo.java", student(2025, "gaem.copy();", name="Typo"))
    save("Leaver.java", student(2025, "System.exit(0);", name="Leaver"))
    assert words in refusal("agent=java", *keys(framework), *changes)


@pytest.mark.parametrize(
    ("version", "words"),
    [
        (None, "there is none on the PATH"),
        ("1.8.0_402", "is Java 8, which is too old"),
        ("99", "no compiler"),
    ],
)
def test_a_jdk_that_will_not_do(here, framework, monkeypatch, version, words):
    given = keys(framework)
    if version:
        stand_in_program("java", f"print('openjdk version \"{version}\"')")
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setitem(os.environ, "PATH", str(here / "bin"))
    assert words in refusal("agent=java", *given)
    assert words in refusal("tournament", "agents=[java,greedy]", *given)
    assert not (here / "outputs").exists()


def test_the_agent_is_found_among_a_whole_project(here):
    for name in ("RandomPacMan", "NearestPillPacManVS"):
        save(f"p/src/{name}.java", student(2025, name=name))
    save("p/src/Base.java", "abstract class Base extends PacManControllerBase {} class Util {}")
    save("p/src/Hero.java", '/* class Fake { */ public class Hero extends Base { String s = "}"; }')
    save("p/src/Other.java", "class Other { Hero hero; }")
    agent = java_agent_in(here / "p", None)
    assert (agent.controller, [s.path.stem for s in agent.sources]) == ("Hero", ["Hero", "Base"])
    save("p/src/Second.java", student(2025, name="Second"))
    with pytest.raises(pacexp.PacexpError, match=r"p/src/Hero.java, p/src/Second.java"):
        java_agent_in(here / "p", None)
    assert java_agent_in(here / "p", "Second").controller == "Second"
