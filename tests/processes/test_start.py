"""What only a fresh process can show: its imports, its compiling, its memory and its limits."""

import subprocess
import sys

import pytest
from helpers import (
    UNTRACKED,
    cli_process,
    environment,
    refusal,
    run_here,
    stored,
)
from systems import not_on_windows

QUICK = ("agent=greedy", "games=2", *UNTRACKED)


def test_memory_is_each_jobs_own(here):
    keys = "budget=1000000,10", "games=1", "engine.max_ticks=3", "tracking.enabled=false"
    cli_process("-m", *keys, "hydra.sweep.dir=sweep")
    large, small = (stored(f"sweep/{job}/result.json")["metrics"] for job in "01")
    assert large["search_bytes_peak"] == 100_000 * small["search_bytes_peak"]
    assert large["rss_bytes_peak"] - small["rss_bytes_peak"] > 0.7 * large["search_bytes_peak"]


@not_on_windows("a limit on the size of files, which stands in for a full disk")
def test_full_disk_leaves_no_half_written_result(here):
    import resource

    run_here(*QUICK)  # so that nothing is left to compile

    def small_files_only():
        resource.setrlimit(resource.RLIMIT_FSIZE, (6000, 6000))

    keys = *QUICK, "games=300", "workers=1", "engine.max_ticks=5", "hydra.run.dir=run"
    env = environment(PYTHONDONTWRITEBYTECODE="1")  # Python would cache truncated bytecode
    line = refusal(*keys, command=cli_process, preexec_fn=small_files_only, env=env)
    assert "free some space" in line
    assert not (here / "run/result.json").exists()
    assert (here / "run/games.csv").read_text().endswith("\n")
    assert not list(here.rglob("*.partial"))
    assert len(run_here(*keys, "resume=run").games) == 300


@pytest.mark.parametrize(
    "argument", ["--help", "budget=0", "agent=dijsktra", "heuristic.x=1", "maze=x.dat"]
)
def test_help_and_config_errors_import_nothing_heavy(here, argument):
    command = [sys.executable, "-X", "importtime", "-m", "pacexp", argument]
    done = subprocess.run(command, capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "pacexp.cli.main" in imported
    assert not imported & {"numba", "mlflow", "matplotlib", "scipy", "optuna"}
    assert ("pacexp agent=dijkstra budget=500" in done.stdout) == (argument == "--help")


def test_only_the_first_run_compiles_and_a_new_maze_does_not(here):
    env = environment(NUMBA_CACHE_DIR=str(here / "cache"))
    assert "Compiling" in cli_process(*QUICK, env=env).stderr
    other = "maze=generated", "maze.width=40", "engine=classic"
    assert cli_process(*QUICK, *other, env=env).stderr == ""
