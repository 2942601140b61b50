"""`agent_bytes_peak` is what one game's agent holds at most."""

import re

import pytest
from helpers import UNTRACKED, cli, played, run_here, save, stored
from systems import linux_only

from pacexp.base.system import IS_LINUX

MEASURED = linux_only("the measured memory of an agent in Python")

HOARDER = """
    import time

    class Hoarder:
        def __init__(self, kept: int = 0, dropped: int = 0):
            self.hoard, self.dropped = [bytearray(930) for _ in range(1000 * kept)], dropped

        def act(self, view):
            scratch = b"x" * (1_000_000 * self.dropped)
            time.sleep(0.05 * (view.tick == 1))  # measuring a slow move must take no memory
            return view.rng.choice(view.legal_moves)
"""
NAMES = ("agent_bytes_peak", "memory_bytes")
SHORT = ("games=2", "engine.max_ticks=5", *UNTRACKED)


@MEASURED
@pytest.mark.parametrize("workers", [1, 2])
def test_each_job_shows_its_own_whatever_came_before(here, workers):
    save("plugins/hoarder.py", HOARDER)
    keys = "agent=hoarder", "agent.kept=40,0", "agent.dropped=25,0", f"workers={workers}"
    jobs = run_here(*keys, *SHORT).jobs
    for job in jobs:
        megabytes = job.config["agent"]["kept"] + job.config["agent"]["dropped"]
        assert job.metrics["agent_bytes_peak"] / 1e6 == pytest.approx(megabytes, rel=0.1, abs=2)
        assert played(job.folder) == played(jobs[0].folder)


def test_the_figure_is_right_or_absent(here):
    save("plugins/hoarder.py", HOARDER)
    printed = cli("agent=hoarder", "agent.dropped=42", *SHORT, "hydra.run.dir=r").stdout
    shown = re.findall(r"memory +(\d+) MB", printed)
    figures = [v / 1e6 for k, v in stored("r/result.json")["metrics"].items() if k in NAMES]
    assert [*map(int, shown), *figures] == pytest.approx([42] * 3 if IS_LINUX else [], rel=0.1)


@MEASURED
def test_a_compiled_agent_holds_about_what_it_reports(here):
    metrics = run_here("budget=200000", "workers=1", *SHORT).metrics
    assert 0.9 < metrics["agent_bytes_peak"] / metrics["search_bytes_peak"] < 1.5
