"""Runs the commands and examples in the docs, page by page, on games cut short."""

import re
import shlex
import subprocess
import sys

import pytest
from helpers import ROOT, cli, save

from pacexp import Game
from pacexp.cli.commands import COMMANDS

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SHORT = ("games=2", "engine.max_ticks=30", "tune.trials=2", "tune.check_games=2")
INTERACTIVE = ("ui", "play")  # tests/cli/test_tracking.py and tests/display/test_terminal.py


def blocks(page):
    return re.findall(r"```(\w+)\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def has_examples(page):
    return any(re.search(r"^pacexp |^import ", text, re.MULTILINE) for _, text in blocks(page))


@pytest.mark.parametrize("page", filter(has_examples, PAGES), ids=lambda page: page.name)
def test_examples_run(here, page):
    for language, text in blocks(page):
        if file := re.match(r"# (\S+\.(py|yaml))\n", text):
            save(file[1], text[file.end() :])
        elif language == "python":
            subprocess.run([sys.executable, "-c", text], check=True)
        elif text.startswith("pacexp-maze"):
            assert len(Game(maze=save("example.maze", text)).view.ghosts) == 2
        elif language == "sh":
            for line in re.findall("^pacexp (.*)", text, re.MULTILINE):
                run_shortened(shlex.split(line, comments=True))


def run_shortened(words):
    if words[0] == "watch":
        cli(*words, SHORT[1])
    elif words[0] == "tournament" or words[0] not in COMMANDS:
        cli(*words, *SHORT, "tracking.enabled=false", "pictures=false")
    elif words[0] not in INTERACTIVE:
        cli(*words)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#:]+)#?([^)]*)\)", page.read_text("utf-8")):
        assert (page.parent / path).exists()
        if anchor:
            headings = re.findall("^#+ (.*)", (page.parent / path).read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-").lower() for h in headings]


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^.*pytest.*$", (ROOT / "README.md").read_text("utf-8"), re.MULTILINE)
    assert all(step in (ROOT / ".ci/run").read_text() for step in command.split(" && "))
