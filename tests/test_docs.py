"""Runs the commands and examples in the docs, page by page, on games cut short."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml
from helpers import ROOT, UNTRACKED, agent_source, cli, environment, save, stored, zipped
from systems import not_on_windows

from pacexp import Game, load
from pacexp.cli.commands import COMMANDS
from pacexp.config.compose import Composer
from pacexp.runs.keys import flattened, is_incidental

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
TUTORIAL = ROOT / "docs/tutorial.md"
SHORT = ("games=2", "engine.max_ticks=30", "tune.trials=1", "tune.check_games=2")
# tests/studies plays these in full.
SHORTER = {
    "experiment=melbourne": ["budget=10", "engine.start_level=1"],
    "hydra/launcher=joblib": ["hydra.launcher.n_jobs=1"],
}
TESTED_ELSEWHERE = ("ui", "play", "check-search")


def blocks(page):
    return re.findall(r"```(\w+)\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def has_examples(page):
    if page.name in ("README.md", TUTORIAL.name, "berkeley.md"):  # which have tests of their own
        return False
    return any(re.search(r"^pacexp |^import ", text, re.MULTILINE) for _, text in blocks(page))


@pytest.mark.parametrize("page", [*filter(has_examples, PAGES)], ids=lambda page: page.name)
def test_examples_run(same_place, blank_store, page, request):
    Path("outputs").mkdir()
    shutil.copy(blank_store, "outputs")
    Path("download.zip").write_bytes(zipped({f"{n}.py": agent_source("pass") for n in "ab"}))
    for language, text in blocks(page):
        if file := re.match(r"# (\S+\.(py|yaml))\n", text):
            os.utime(save(file[1], text), (0, 0))  # numba caches by the time too
        elif language == "python":
            exec(text, {})
        elif text.startswith("pacexp-maze"):
            assert len(Game(maze=save("example.maze", text)).view.ghosts) == 2
        elif language == "sh":
            for line in re.findall("^(?:pacexp|gcc) .*", text, re.MULTILINE):
                program, *words = shlex.split(line, comments=True)
                if program == "gcc":
                    request.getfixturevalue("compilers")
                    subprocess.run([program, *words], check=True)
                elif not re.search("agent.classpath|path/to/", line):  # see tests/programs
                    if "agents=download.zip" in words:
                        request.getfixturevalue("sandbox")
                    run_shortened(words)


def run_shortened(words):
    if words[0] == "watch":
        assert "Tick 30  Game over: cut off" in cli(*words, SHORT[1]).stdout
    elif "--dry-run" in words:
        assert "2 found, with 0 problems" in cli(*words).stdout
    elif words[0] == "--cfg":
        assert f"plugin: {words[-1].removeprefix('agent=')}" in cli(*words).stdout
    elif words[0].startswith("resume=") or "games=auto" in words:
        keys = [] if words[0].startswith("resume=") else [SHORT[1], *UNTRACKED]
        printed = cli(*words, *keys, "max_games=3" if "games=auto" in words else "games=3").stdout
        assert len(load(re.search("Run folder: (.*)", printed)[1]).games) == 3
    elif words[0] == "tournament" or words[0] not in COMMANDS:
        words += [more for word in words for more in SHORTER.get(word, [])]
        printed = cli(*words, *SHORT, *UNTRACKED).stdout
        assert_played_as_asked(words, Path(re.search("Run folder: (.*)", printed)[1]))
    elif words[0] not in TESTED_ELSEWHERE:
        assert cli(*words).stdout


def assert_played_as_asked(words, folder):
    """Each value that the command gives for a key must be in the config of a finished run."""
    runs = [stored(path) for path in folder.rglob("result.json")]
    runs = [run for run in runs if run["kind"] == "run"]
    assert runs
    assert all(run["metrics"]["games"] == 2 for run in runs)
    assert stored(folder / "run.json")["status"] == "finished"
    configs = [flattened(run["config"]) for run in runs]
    shortened = [word.partition("=")[0] for word in SHORT]
    given = [word for word in words if re.match(r"(?!agents|tournament)[\w.]+=", word)]
    for override in Composer().parse([*set_by_own_experiment(given), *given]):
        if is_incidental(override.key) or override.key in ("experiment", *shortened):
            continue
        found = {config[override.key] for config in configs}
        if span := override.interval:
            assert len(found) == 2  # the trial's, and the default
            assert all(span.start <= value <= span.end for value in found)
        else:
            assert found == set(map(yaml.safe_load, override.values))


def set_by_own_experiment(words):
    """The keys of an experiment that the page has had the reader save, as arguments."""
    for path in Path().glob("conf/experiment/*.yaml"):
        if f"experiment={path.stem}" in words:
            preset = yaml.safe_load(path.read_text("utf-8"))
            keys = flattened(preset) | preset["hydra"]["sweeper"]["params"]
            yield from (f"{key}={value}" for key, value in keys.items())


def assert_shows(printed, sample):
    """`...` stands for the rest of a line, or alone for any lines."""
    pattern = re.escape(sample.rstrip()).replace(re.escape("\n..."), "(?:\n.*)*?")
    assert re.search(pattern.replace(re.escape("..."), ".*"), printed), printed


def follow(steps):
    """Save the files, run the commands and check the samples. Return how many samples there are."""
    printed, samples = "", 0
    for language, text in steps:
        if file := re.match(r"# (\S+\.py)\n", text):
            saved = save(file[1], text)
        elif language == "python":  # a method, in place of the one of its name
            method = re.escape(text.partition("(")[0]) + r"\(.*\n(?: {8}.*\n)+"
            saved.write_text(re.sub(method, text, saved.read_text()))
        elif language == "text":
            assert_shows(printed, text)
            samples += 1
        else:
            for words in map(str.split, re.findall("^pacexp (.*)", text, re.M)):
                printed = cli(*words, *([] if words[0] in COMMANDS else UNTRACKED)).stdout
    return samples


def test_following_the_tutorial_gives_its_samples(small_examples):
    assert follow(blocks(TUTORIAL)) >= 2
    (sweep,) = Path("outputs").rglob("report.html")
    assert all(sweep.with_name(name).is_file() for name in ("score_by_budget.pdf", "ranking.tex"))


def test_the_readme_shows_its_output_whole(tracked):
    def without_times(text):
        return re.sub(r"outputs.[\d-]+.[\d-]+.?|(?m:^  (nodes/s|move time|time) .*)", "", text)

    readme = (ROOT / "README.md").read_text("utf-8")
    samples = re.findall(r"pacexp ([^&\n]*)\n```\n\n```text\n(.*?)```", readme, re.DOTALL)
    assert len(samples) == 2
    for command, sample in samples:
        assert without_times(cli(*command.split()).stdout) == without_times(sample)
    (all_four,) = re.findall("^`pacexp (maze=.*)`$", readme, re.MULTILINE)
    assert "dijkstra classic arcade2 heuristic=cautious" in cli(*all_four.split(), *SHORT).stdout


def test_compare_prints_its_sample(here):
    (_, commands), (_, sample), *_ = blocks(ROOT / "docs/comparing.md")
    *runs, compare = (line.split()[1:] for line in commands.splitlines())
    for words in runs:
        cli(*words, *UNTRACKED)
    assert cli(*compare).stdout == sample


HASTY = """
import heapq
from itertools import count

from pacexp import Node


def search(problem):
    order, start = count(), problem.initial_state()
    frontier, seen = [(0, next(order), Node(start, None, None, 0))], {start}
    while frontier:
        _, _, node = heapq.heappop(frontier)
        if problem.is_goal(node.state):
            return node
        for action in problem.actions(node.state):
            state = problem.result(node.state, action)
            if state not in seen:
                seen.add(state)
                cost = node.path_cost + problem.cost(node.state, action)
                heapq.heappush(frontier, (cost, next(order), Node(state, node, action, cost)))
    return None
"""


def test_check_search_prints_its_sample(here):
    _, (_, sample), *_ = blocks(ROOT / "docs/check-search.md")
    assert cli("check-search", save("hasty.py", HASTY), code=1).stdout == f"{sample}\n"


def test_the_comparison_of_heuristics_prints_its_sample(capsys):
    found = blocks(ROOT / "docs/check-search.md")
    (place,) = (n for n, (_, text) in enumerate(found) if "pacexp.astar(" in text)
    exec(found[place][1], {})
    assert capsys.readouterr().out == found[place + 1][1]


def test_watch_and_deaths_print_their_samples(here):
    _, watch, search, commands, deaths, *_ = (text for _, text in blocks(ROOT / "docs/replays.md"))
    assert cli(*watch.split()[1:], SHORT[1]).stdout.startswith(search)
    run, listing = (line.split()[1:] for line in commands.splitlines())
    cli(*run, *UNTRACKED)
    assert cli(*listing).stdout == deaths


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#:]+)#?([^)]*)\)", page.read_text("utf-8")):
        assert (page.parent / path).exists()
        if anchor:
            headings = re.findall("^#+ (.*)", (page.parent / path).read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-").lower() for h in headings]


def test_the_map_of_the_code_names_only_files_that_exist():
    text = (ROOT / "docs/code.md").read_text("utf-8")
    first_files = re.findall(r"^\| `(\w+/)` .* `(\w+\.py)` \|$", text, re.MULTILINE)
    named = [*map("".join, first_files), *re.findall(r"`(\w+/[\w/]+\.py)`", text)]
    assert len(first_files) > 10
    assert [name for name in named if not (ROOT / "pacexp" / name).is_file()] == []


@not_on_windows(".ci/run")
def test_ci_runs_the_readmes_test_command_and_fails_with_it(here):
    """Both run for real, on programs that only note how they were called."""
    (command,) = re.findall(
        r"^.*bin/pytest.*$", (ROOT / "README.md").read_text("utf-8"), re.MULTILINE
    )
    shutil.copytree(ROOT / ".ci", ".ci")
    spy = '#!/bin/sh\necho "${0##*/} $*" >> calls\n[ "${0##*/}" != "$FAILING" ]\n'
    for name in (
        "python3",
        "bwrap",
        "chromium",
        "gcc",
        "zsh",
        "javac",
        "pip",
        "ruff",
        "mypy",
        "lint-imports",
        "pytest",
    ):
        save(f".venv/bin/{name}", spy).chmod(0o755)

    def calls(script, failing=""):
        path = f"{here / '.venv/bin'}:{os.environ['PATH']}"
        env = environment(PATH=path, FAILING=failing, PACEXP_REFERENCE_DATA=str(here))
        save("calls", "")
        assert subprocess.run(["bash", "-c", script], env=env).returncode == (1 if failing else 0)
        return Path("calls").read_text().splitlines()

    readmes = calls(command)
    assert len(readmes) == 3
    assert [call for call in calls("bash .ci/run") if call in readmes] == readmes
    # mypy runs beside the tests, so either may be noted last.
    assert "mypy " in calls("bash .ci/run", failing="mypy")
    assert readmes[-1] in calls("bash .ci/run", failing="pytest")
