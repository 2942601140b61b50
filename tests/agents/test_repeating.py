"""Same seed, same game, for ordinary Python too."""

import pytest
from helpers import UNTRACKED, agent_source, cli, cli_process, played, save, stored

import pacexp
from pacexp.play import spares

KEYS = ("engine.max_ticks=150", *UNTRACKED)
LEAST_SEEN = (
    "ahead = {m: view.maze.neighbour(view.pacman, m) for m in view.legal_moves}",
    "SEEN[view.pacman] = SEEN.get(view.pacman, 0) + 1",
    "return min(ahead, key=lambda m: SEEN.get(ahead[m], 0))",
)


def remembering(place, before):
    return agent_source(*(line.replace("SEEN", place) for line in LEAST_SEEN), before=before)


def choosing(index, before):
    return agent_source(
        f"return view.onward_moves[{index} % len(view.onward_moves)]", before=before
    )


HABITS = {
    "set_of_strings": agent_source(
        "return Direction[view.rng.choice(list({m.name for m in view.onward_moves}))]",
        before="from pacexp import Direction",
    ),
    "table": choosing("T[view.pacman]", "import random; T = random.choices(range(9), k=999)"),
    "numpy_table": choosing(
        "T[view.pacman]", "import numpy; T = numpy.random.randint(9, size=999)"
    ),
    "own_generator": choosing("R.randrange(9)", "import random; R = random.Random()"),
    "numpy_generator": choosing("R.integers(9)", "import numpy; R = numpy.random.default_rng()"),
    "numba": choosing(
        "draw()",
        "import numba, numpy, random\n"
        "draw = numba.njit(lambda: numpy.random.randint(9) + random.randrange(9))",
    ),
    "counter": choosing("next(C) // 7", "import itertools; C = itertools.count()"),
    "module_state": remembering("seen", "seen = {}"),
    "class_state": remembering("self.seen", "") + "    seen = {}\n",
    "helpers_state": remembering("helper.seen", "import helper"),
    "database": choosing(
        "DB.execute('insert into t values (1)').lastrowid // 7",
        "import sqlite3; DB = sqlite3.connect(':memory:'); DB.execute('create table t (n)')",
    ),
    "open_file": choosing(
        "ord(F.read(1))", "import io, random; F = io.BytesIO(random.randbytes(999))"
    ),
    "default_argument": remembering("seen()", "def seen(kept={}): return kept"),
    "cache": remembering("seen()", "import functools\n@functools.cache\ndef seen(): return {}"),
    "filled_cache": remembering(
        "seen(1)", "import functools\n@functools.lru_cache(9)\ndef seen(n): return {}\nseen(1)"
    ),
}


def test_a_game_depends_on_neither_earlier_games_nor_the_process(here):
    save("plugins/helper.py", "seen = {}")
    for name, source in HABITS.items():
        save(f"plugins/{name}.py", source)
    agents = f"agent={','.join(HABITS)}"
    assert "warning" not in cli(agents, "games=3", "workers=1", "hydra.run.dir=a", *KEYS).stderr
    spares.close_all()
    pacexp.run(agents, "seeds=[2,1,0]", "workers=2", "hydra.run.dir=b", *KEYS)
    for job, name in enumerate(HABITS):
        assert played(f"a/{job}") == played(f"b/{job}")[::-1], name


def test_a_raised_recursion_limit_does_not_reach_the_next_agent(here):
    report = "view.metric('limit', sys.getrecursionlimit())"
    save("plugins/deep.py", agent_source(report, before="import sys; sys.setrecursionlimit(9999)"))
    save("plugins/plain.py", agent_source(report, before="import sys"))
    jobs = pacexp.run("agent=deep,plain", "games=1", "workers=1", *KEYS).jobs
    limits = {job.name: job.metrics["agent.limit"] for job in jobs}
    assert limits == {"agent=deep": 9999, "agent=plain": 1000}


def test_where_importing_anew_is_slow_the_run_warns(here):
    slow = "import time; time.sleep(1.05)\n"
    save("plugins/slow.py", remembering("seen", slow + "seen = {}"))
    warning = cli("agent=slow", "games=3", "workers=1", "hydra.run.dir=r", *KEYS).stderr
    assert "keep that state in self" in warning
    assert stored("r/run.json")["warnings"][0] in warning


def test_an_agent_that_begins_its_log_on_import_keeps_all_of_it(here):
    before = "log = open('moves.csv', 'w', buffering=1); seen = []"
    body = "if self not in seen: seen.append(self); print(len(seen), file=log)"
    save("plugins/bot.py", agent_source(body, before=before))
    assert "that would empty moves.csv" in cli("agent=bot", "games=3", "workers=1", *KEYS).stderr
    assert (here / "moves.csv").read_text() == "1\n2\n3\n"


def test_an_agent_that_a_process_can_import_only_once(here):
    once = "import multiprocessing; multiprocessing.set_start_method('spawn')\n"
    for name in ("ann", "bob"):
        save(f"plugins/{name}.py", remembering("seen", once + "seen = {}"))
    warnings = cli("agent=ann,bob", "games=2", "workers=1", *KEYS).stderr
    assert warnings.count("a second import fails") == 2
    assert "a second import fails" in cli_process("watch", "agent=ann", *KEYS).stderr
    spares.close_all()


def test_an_agent_without_state_is_imported_once(here):
    source = """
        import abc, csv, dataclasses, enum, functools, logging, re, sys, threading, typing
        print("imported")
        T = typing.TypeVar("T")
        LOCK, TABLE, WORD = threading.Lock(), csv.writer(sys.stdout), re.compile("a")
        LOG, Mood = logging.getLogger("bot"), enum.Enum("Mood", "calm wary")

        @dataclasses.dataclass(slots=True)
        class Node(abc.ABC, typing.Generic[T]):
            cost: int | None = 0
            children: list[T] = dataclasses.field(default_factory=list)

        class Bot:
            mood = property(lambda self: Mood.calm)
            root = functools.cached_property(lambda self: Node())

            def act(self, view):
                return view.legal_moves[self.root.cost]
    """
    save("plugins/bot.py", source)
    assert cli("agent=bot", "games=3", "workers=1", *KEYS).stdout.count("imported") == 1


@pytest.mark.parametrize("name", ["set_of_strings", "class_state"])
def test_check_agent_passes_what_a_run_repeats(here, name):
    save("plugins/bot.py", HABITS[name])
    assert "keeps the contract" in cli("check-agent", "bot", "engine=console").stdout


def test_check_agent_repeats_in_a_fresh_process(here):
    save(
        "plugins/bot.py",
        choosing("random.Random(os.getpid() + view.tick).randrange(9)", "import os, random"),
    )
    printed = cli("check-agent", "bot", "engine=console", code=1).stdout
    assert "in a fresh process" in printed
