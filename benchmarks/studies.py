"""Times whole studies with this install and with another, and checks that the results agree."""

import csv
import json
import subprocess
import sys
import tempfile
from argparse import Namespace
from collections import Counter
from functools import partial
from pathlib import Path

from benchmarks.installs import Install, Pair, show_counts, show_heading, show_times

ROWS = ("race", "melbourne", "jobs", "default", "first", "reads", "files")

_RACE = ("budget=10,100", "agent.propagation=max,avg", "games=auto")
_SWEEPS = {
    "race": ("seconds for the README's race", _RACE, "<= 0.667"),
    "melbourne": ("seconds for experiment=melbourne", ("experiment=melbourne",), "<= 0.8"),
}
_SWEPT_KEYS = ("budget", "agent.propagation", "engine.start_level")
_TIMINGS = ("move_ms_mean", "move_ms_max", "late_moves")
_TINY = ("games=1", "engine.max_ticks=4")
_FEW_JOBS, _MANY_JOBS = 6, 60

# The next two scripts run as sitecustomize.py in every process of a command. They write each line
# at once, because a process may be killed or end without cleaning up.
_NOTE = """
import inspect, os, re, sys, threading

def note(path):
    log = os.open(os.path.join(os.path.dirname(__file__), "log"), os.O_WRONLY | os.O_APPEND)
    os.write(log, os.fsencode(os.path.realpath(path)) + b"\\n")
    os.close(log)
"""
_NOTE_REPLAYS_READ = """
def on_event(event, arguments):
    if event == "open" and not isinstance(arguments[0], int):
        path, flags = os.fsdecode(arguments[0]), arguments[2]
        is_read = flags & os.O_ACCMODE != os.O_WRONLY
        if is_read and re.search(r"replays/seed\\d+\\.json$", path) and os.path.exists(path):
            note(path)

sys.addaudithook(on_event)
"""
_NOTE_FILES_RUN = """
seen = set()

def on_event(frame, event, argument):
    code = frame.f_code
    if event == "call" and code.co_filename not in seen:
        # The body of a module or a class, and a comprehension in it, run at every import.
        if code.co_flags & inspect.CO_OPTIMIZED and not code.co_name.startswith("<"):
            seen.add(code.co_filename)
            note(code.co_filename)

sys.setprofile(on_event)
threading.setprofile(on_event)
"""
_PRINT_SOURCE_FOLDERS = """
import pacexp, pacexp.plugins
print(*pacexp.__path__, *pacexp.plugins.__path__, sep="\\n")
"""


def compare(options: Namespace) -> None:
    """whole studies, beside another install"""
    pair, rows = Pair.against(options.against), options.rows
    in_turns = partial(pair.in_turns, repeats=options.repeats)
    for install in pair:  # fills the caches and makes the MLflow store
        install.run("budget=10,100", *_TINY)
    show_heading()

    results = {}
    for name, (what, keys, target) in _SWEEPS.items():
        if name in rows:
            other, this = in_turns(partial(_until_end, keys=keys))
            show_times(what, other, this, target)
            results[name] = [_results(install.newest_run()) for install in pair]
    if "jobs" in rows:
        for how, keys in (("--quick", ("--quick",)), ("tracked", ())):
            other, this = in_turns(partial(_further_job, keys=keys))
            show_times(f"seconds for each further small job, {how}", other, this, "<= 0.333")
    if "default" in rows:
        other, this = in_turns(lambda install: install.run().summary)
        show_times("seconds until the default command's summary", other, this, "<= 1")
        other, this = in_turns(lambda install: install.run().end)
        show_times("seconds until the default command's end", other, this, "")
    if "first" in rows:
        other, this = in_turns(_first_run)
        show_times("seconds until a first run's summary", other, this, "<= 1")
    if "reads" in rows:
        other, this = map(_most_reads_of_a_replay, pair)
        show_counts("most reads of one replay in the race", other, this, "<= 1")
    if "files" in rows:
        other, this = map(_files_run, pair)
        show_counts("source files that `pacexp games=2` runs", other, this)

    agreements = [_show_agreement(name, *both) for name, both in results.items()]
    if not all(agreements):
        sys.exit("the two installs gave different results")


def _until_end(install: Install, keys: tuple[str, ...]) -> float:
    return install.run(*keys).end


def _further_job(install: Install, keys: tuple[str, ...]) -> float:
    few, many = (
        install.run(*_TINY, f"seed=range(0,{jobs})", *keys).end for jobs in (_FEW_JOBS, _MANY_JOBS)
    )
    return (many - few) / (_MANY_JOBS - _FEW_JOBS)


def _first_run(install: Install) -> float:
    with tempfile.TemporaryDirectory() as empty:
        return install.run(NUMBA_CACHE_DIR=empty).summary


def _most_reads_of_a_replay(install: Install) -> int:
    reads = Counter(_noted_paths(install, _NOTE_REPLAYS_READ, *_RACE, "tracking.enabled=false"))
    return max(reads.values(), default=0)


def _files_run(install: Install) -> int:
    """Count the files of pacexp and of its agents, which may play from a copy in the cache."""
    printed = subprocess.check_output(
        [install.python, "-P", "-c", _PRINT_SOURCE_FOLDERS], text=True
    )
    folders = [install.cache, *(Path(line).resolve() for line in printed.splitlines())]
    paths = set(_noted_paths(install, _NOTE_FILES_RUN, "games=2"))
    return sum(any(map(path.is_relative_to, folders)) for path in paths)


def _noted_paths(install: Install, script: str, *keys: str) -> list[Path]:
    """Run the command with `script` in each of its processes, and return what that has noted."""
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "log")
        log.touch()
        Path(folder, "sitecustomize.py").write_text(_NOTE + script)
        install.run(*keys, PYTHONPATH=folder)
        return [Path(line) for line in log.read_text().splitlines()]


def _results(sweep: Path) -> dict[str, dict[str, object]]:
    """Read each job's games and its mean. Intervals may differ, as their method improves."""
    results: dict[str, dict[str, object]] = {"games": {}, "means": {}}
    for row in _rows(sweep / "report.csv"):
        job = " ".join(f"{key}={row[key]}" for key in _SWEPT_KEYS if key in row)
        results["games"][job] = [
            {column: cell for column, cell in game.items() if column not in _TIMINGS}
            for game in _rows(sweep / row["folder"] / "games.csv")
        ]
        results["means"][job] = float(row["score_mean"])
    findings = json.loads((sweep / "result.json").read_text())["findings"]
    results["findings"] = dict.fromkeys(line for line in findings if sweep.name not in line)
    return results


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(newline="", encoding="utf-8-sig") as table:
        return list(csv.DictReader(table))


def _show_agreement(
    name: str, other: dict[str, dict[str, object]], this: dict[str, dict[str, object]]
) -> bool:
    """Print what is the same. Findings may be reworded, so they are shown and do not count."""
    print(f"\n  {name}:")
    agree = True
    for part in ("games", "means"):
        jobs = other[part] | this[part]
        differing = [job for job in jobs if other[part].get(job) != this[part].get(job)]
        outcome = f"DIFFER in {'; '.join(differing)}" if differing else "same"
        print(f"    {part} of {len(jobs)} jobs: {outcome}")
        agree = agree and not differing
    if other["findings"] == this["findings"]:
        print("    findings: same")
    else:
        for label, results in (("other", other), ("this", this)):
            print(f"    findings of {label}:", *results["findings"], sep="\n      ")
    return agree
