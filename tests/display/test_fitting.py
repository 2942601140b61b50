"""On a terminal, text fits the width and breaks between words."""

import pytest
from helpers import UNTRACKED, cli

from pacexp.cli.commands import COMMANDS
from pacexp.config.presets import OUR_CONF
from pacexp.display.text import Table


@pytest.fixture
def width(monkeypatch):
    """Sets the width that output is fitted to. tests/processes has a real terminal."""

    def set_to(columns):
        monkeypatch.setenv("COLUMNS", str(columns))  # for argparse
        monkeypatch.setattr("pacexp.display.text.terminal_width", lambda: columns)

    return set_to


def widest(text):
    return max(map(len, text.splitlines()))


def test_every_help_page_fits(width, here):
    width(80)
    for words in (["--help"], ["list"], *([name, "--help"] for name in COMMANDS)):
        assert widest(cli(*words).stdout.replace(str(OUR_CONF), "")) <= 80, words


def test_results_fit_and_keep_their_words(width, here):
    keys = "budget=2,3", "heuristic.discount=0.9,0.99", "agent.propagation=max,avg", "games=2"
    redirected = cli(*keys, "engine.max_ticks=30", "hydra.sweep.dir=s", *UNTRACKED).stdout
    assert widest(redirected) > 80
    width(80)
    for words in ("resume=s", "runs s", "compare s/0 s/7", "compare s --by budget", "deaths s/0"):
        assert widest(cli(*words.split()).stdout) <= 80, words
    fitted = cli("resume=s").stdout
    assert "memory" in fitted and "nodes" in fitted
    assert fitted.partition("\n\n")[2].partition("\n\n")[2].split() == (
        redirected.partition("\n\n")[2].partition("\n\n")[2].split()
    )


@pytest.mark.parametrize("columns", [30, 45, 60, 200])
def test_no_number_or_folder_is_broken(width, columns):
    row = ["a name of several words", "1,234 to 5,678", "my runs/of today"]
    width(columns)
    text = Table(["agent.name", "95% interval", "folder"], [row]).text()
    assert widest(text) <= columns and row[1] in text and row[2] in text
    assert set(row[0].split()) <= set(text.split())
    assert (len(text.splitlines()) == 2) == (columns >= 60)
