"""Same seed, same game, for ordinary Python too."""

import pytest
from helpers import UNTRACKED, agent_source, cli, cli_process, played, run_here, save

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
    run_here(agents, "seeds=[2,1,0]", "workers=2", "hydra.run.dir=b", *KEYS)
    for job, name in enumerate(HABITS):
        assert played(f"a/{job}") == played(f"b/{job}")[::-1], name


VISITS = remembering(
    "SEEN_",
    "from pathlib import Path\nLOG = open(Path(__file__).with_name('debug.log'), 'w')\nSEEN_ = {}",
).replace("        return min", "        print(view.tick, file=LOG)\n        return min")
LEARNER = """
    import json
    from pathlib import Path
    FILE = Path(__file__).with_name("table.json")
    class Learner:
        def __init__(self):
            self.seen = json.loads(FILE.read_text()) if FILE.exists() else {}
        def act(self, view):
            self.seen[str(view.pacman)] = self.seen.get(str(view.pacman), 0) + 1
            FILE.write_text(json.dumps(self.seen))
            ahead = {m: str(view.maze.neighbour(view.pacman, m)) for m in view.legal_moves}
            return min(ahead, key=lambda move: self.seen.get(ahead[move], 0))
"""


@pytest.mark.parametrize(
    ("source", "file", "before"),
    [
        (VISITS, "debug.log", None),
        (LEARNER, "table.json", None),
        (LEARNER, "table.json", '{"1": 9}'),
    ],
    ids=["log", "new table", "old table"],
)
def test_a_seed_gives_one_game_whatever_the_agent_writes(here, source, file, before):
    original = save("plugins/bot.py", source).with_name(file)
    if before:
        original.write_text(before)
    keys = "agent=bot", "workers=1", *KEYS
    said = cli(*keys, "games=4", "hydra.run.dir=all").stderr
    assert f"wrote {file} beside itself" in said and "written/" in said
    assert (original.read_text() if original.exists() else None) == before

    cli(*keys, "games=2", "hydra.run.dir=grown")
    original.write_text('{"2": 99, "3": 99}')  # as if the user had trained it since
    cli("resume=grown", "games=4")
    original.unlink() if before is None else original.write_text(before)
    cli(*keys, "games=1", "seed=3", "hydra.run.dir=alone")
    assert played("all") == played("grown")
    assert played("all")[3:] == played("alone")
    written = [(here / run / "written/seed3" / file).read_text() for run in ("all", "alone")]
    assert written[0] == written[1] != ""


def test_a_submission_that_learns_gets_one_mark_and_keeps_its_table(here, sandbox):
    save("class/ann.py", LEARNER)
    save("class/bob.py", agent_source("return None"))
    save("plugins/bot.py", LEARNER)
    cli("tournament", "agents=class", "games=3", "hydra.run.dir=t", *KEYS)
    (entry,) = here.glob("t/ann-*")
    assert played(entry)[2:] == played(run_here("agent=bot", "games=1", "seed=2", *KEYS).folder)
    assert (entry / "written/seed2/table.json").is_file()


def test_each_game_has_its_own_log_from_the_logging_module(here):
    before = "import logging; logging.basicConfig(filename=__file__ + '.log', level='INFO')"
    save("plugins/bot.py", agent_source("logging.info(view.tick)", before=before))
    run = run_here("agent=bot", "games=2", "workers=1", *KEYS, "engine.max_ticks=4").folder
    logs = [(run / f"written/seed{seed}/bot.py.log").read_text() for seed in (0, 1)]
    assert logs[0] == logs[1] != ""


def test_the_log_of_a_game_that_kills_its_process_is_kept(here):
    body = "print('last words', file=open(__file__ + '.log', 'w'), flush=True); os._exit(3)"
    save("plugins/bot.py", agent_source(body, before="import os"))
    cli("agent=bot", "games=1", "hydra.run.dir=r", *KEYS, code=1)
    assert (here / "r/written/seed0/bot.py.log").read_text() == "last words\n"


@pytest.mark.parametrize("order", ["strict,plain", "plain,strict"])
def test_one_agent_cannot_change_anothers_games(here, order):
    divide = "view.metric('ratio', min(numpy.float64(1) / 0, 7))"
    save("plugins/plain.py", agent_source(divide, before="import numpy"))
    save("plugins/strict.py", agent_source("pass", before="import numpy; numpy.seterr('raise')"))
    jobs = run_here(f"agent={order}", "games=2", "workers=1", *KEYS, "engine.max_ticks=3").jobs
    assert {job.metrics.get("agent.ratio") for job in jobs} == {7, None}


def test_an_agent_that_a_process_can_import_only_once_gets_a_process_for_each_game(here):
    once = "import multiprocessing; multiprocessing.set_start_method('spawn')\n"
    save("plugins/once.py", remembering("seen", once + "seen = {}"))
    save("plugins/plain.py", remembering("seen", "seen = {}"))
    assert "warning" not in cli("agent=once,plain", "games=3", "hydra.run.dir=s", *KEYS).stderr
    assert played("s/0") == played("s/1")
    cli_process("watch", "agent=once", *KEYS)


@pytest.mark.parametrize(("claim", "imports"), [("", 3), ("STATELESS = True", 1)])
def test_only_a_stateless_agent_is_imported_once(here, claim, imports):
    save("plugins/bot.py", agent_source("pass", before=f"print('imported')\n{claim}"))
    assert cli("agent=bot", "games=3", "workers=1", *KEYS).stdout.count("imported") == imports


def test_check_agent_finds_a_false_claim_to_be_stateless(here):
    save("plugins/bot.py", "STATELESS = True\n" + HABITS["module_state"])
    assert "STATELESS" in cli("check-agent", "bot", "engine=console", code=1).stdout


@pytest.mark.parametrize("name", ["set_of_strings", "class_state"])
def test_check_agent_passes_what_a_run_repeats(here, name):
    save("plugins/bot.py", HABITS[name])
    assert "passed all checks" in cli("check-agent", "bot", "engine=console").stdout


def test_check_agent_repeats_in_a_fresh_process(here):
    save(
        "plugins/bot.py",
        choosing("random.Random(os.getpid() + view.tick).randrange(9)", "import os, random"),
    )
    printed = cli("check-agent", "bot", "engine=console", code=1).stdout
    assert "in a fresh process" in printed
