"""MLflow's UI in a fresh browser of 1440 by 900: from `pacexp ui`, and from a shared server."""

import contextlib
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import urllib.request

import psutil
import pytest
from helpers import (
    UNTRACKED,
    artifacts,
    cli,
    environment,
    free_port,
    is_alive,
    logged_runs,
    played,
    start,
    stored,
    wait_for,
)
from systems import UNDER_WINE, send, stand_in_program

import pacexp
from pacexp.base.system import IS_LINUX, GroupLeader

SHORT = ("games=2", "engine.max_ticks=20")
MELBOURNE = ("experiment=melbourne", "engine.start_level=1,2", "budget=10,100", *SHORT)
NOTE = "wider *radius* <img src=x> [a](http://b.example) @c :smile: `a` $HOME it's"

# For each row, the text of its cells as far as it is on screen, by the column's key.
VISIBLE_CELLS = """() => {
  const edge = document.querySelector(".ag-root").getBoundingClientRect().right, rows = {};
  for (const cell of document.querySelectorAll(".ag-row .ag-cell")) {
    const box = cell.getBoundingClientRect(), key = cell.getAttribute("col-id").split("`")[1];
    if (!key || box.right > edge + 1 || box.bottom > innerHeight) continue;
    let text = "";
    const shown = cell.querySelector("a") ?? cell, range = new Range();
    const nodes = document.createTreeWalker(shown, NodeFilter.SHOW_TEXT);
    for (let node; (node = nodes.nextNode()); )
      for (let i = 0; i < node.length; i++) {
        range.setStart(node, i), range.setEnd(node, i + 1);
        if (range.getBoundingClientRect().right <= box.right - (key == "Run Name" ? 24 : 10))
          text += node.data[i];
      }
    (rows[cell.parentElement.getAttribute("row-index")] ??= {})[key] = text;
  }
  return Object.values(rows);
}"""


@pytest.fixture
def ui(tracked):
    """Gives a function that starts `pacexp ui` and returns its process."""
    started = []

    def open_ui():
        path = stand_in_program("docker", f"open(r'{tracked}/docker-was-called', 'w')")
        path += os.pathsep + os.environ["PATH"]
        started.append(
            start("ui", "--no-browser", "--port", free_port(), env=environment(PATH=path))
        )
        return started[0]

    yield open_ui
    servers = psutil.Process(started[0].pid).children(recursive=True)
    listening = {c.laddr.ip for p in servers for c in p.net_connections() if c.status == "LISTEN"}
    send(started[0], signal.SIGINT)
    assert "Traceback" not in started[0].communicate(timeout=60)[1]
    assert started[0].returncode == 0
    assert listening == ({"127.0.0.1"} if not UNDER_WINE else set())  # Wine lists no sockets
    assert not (tracked / "docker-was-called").exists()
    wait_for(lambda: not any(map(is_alive, servers)), 20)


@pytest.fixture
def shared_server(here, blank_store):
    """A plain `mlflow server`, as a lecturer would start it."""
    port, store = free_port(), shutil.copy(blank_store, here)
    command = [
        sys.executable,
        "-m",
        "mlflow",
        "server",
        "--backend-store-uri",
        f"sqlite:///{store}",
    ]
    command += ["--host", "127.0.0.1", "--port", str(port), "--workers", "1"]
    quiet = environment(PATH=str(here), MLFLOW_SERVER_ENABLE_JOB_EXECUTION="false")
    server = GroupLeader(command, env=quiet, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def answers():
        with contextlib.suppress(OSError):
            return urllib.request.urlopen(f"http://127.0.0.1:{port}/health").status == 200

    wait_for(answers)
    yield f"http://127.0.0.1:{port}"
    server.kill_group()


def listed(page, rows):
    """What shows of the list, once it has so many rows and its columns."""

    def shown():
        found = page.evaluate(VISIBLE_CELLS)
        return found if len(found) == rows and all("score_mean" in row for row in found) else None

    page.locator(".ag-row").first.wait_for()
    return wait_for(shown, 60)


def unfold(page, name):
    page.locator(".ag-cell", has_text=name).get_by_role("button").first.click()


def assert_shows(row, folder):
    result = stored(f"{folder}/result.json")
    for metric in ("score_mean", "nodes_expanded", "memory_bytes"):
        assert float(row[metric]) == result["metrics"][metric]
    assert row["agent"] == "dijkstra"


def assert_charts_lead(page):
    page.goto(page.url + "&compareRunsMode=CHART")
    titles = page.get_by_test_id("experiment-view-compare-runs-card").get_by_role("heading")
    titles.nth(2).wait_for()
    assert titles.all_inner_texts()[:3] == ["score_mean", "nodes_expanded", "memory_bytes"]


@contextlib.contextmanager
def opened(page, link):
    """Follow a link of the description to MLflow's frame, and come back.

    A click would open a new tab, in which the UI takes seconds to start again.
    """
    page.goto(page.get_by_role("link", name=link, exact=True).evaluate("link => link.href"))
    yield page.frame_locator("iframe")
    page.go_back()


def description(page):
    page.get_by_text("Show more").click()
    return page.locator("p", has_text="Played:").locator("..")


def test_the_list_and_the_pages_of_pacexp_ui(ui, page):
    cli("budget=10", *SHORT, f"note={NOTE}", "tracking.tags.try=3rd", "hydra.run.dir=one")
    server = ui()  # it starts while the others play
    cli("tournament", "agents=[greedy,dijkstra:budget=5]", *SHORT, "hydra.run.dir=class")
    cli(*MELBOURNE, "hydra.sweep.dir=grid")
    address = server.stdout.readline().split()[-1]
    page.goto(address)
    parent, *jobs, tournament, single = listed(page, 11)
    assert parent["Run Name"].startswith("melbourne")
    assert len({job["Run Name"] for job in jobs}) == 8
    assert_shows(parent, "grid")
    # With several workers, the last job is not always the last to begin.
    newest = max(range(8), key=lambda job: stored(f"grid/{job}/run.json")["started"])
    assert_shows(jobs[0], f"grid/{newest}")
    assert_shows(single, "one")
    budget = stored(f"grid/{newest}/run.json")["config"]["budget"]
    assert (jobs[0]["budget"], single["budget"]) == (str(budget), "10")
    assert float(tournament["score_mean"]) == pacexp.load("class").jobs[0].metrics["score_mean"]

    page.get_by_text("dijkstra console arcade1 budget=10").first.click()
    text = description(page)
    assert f"Note: {NOTE}" in text.inner_text()
    assert text.locator("img, em, a[href^=http]").count() == 0
    assert "agent=dijkstra, budget=10, engine=console, maze=arcade1" in text.inner_text()
    tag = page.get_by_text("3rd").last.bounding_box()  # beside the description, however wide
    assert tag["x"] + tag["width"] < 1440
    for number, command in enumerate(text.locator("code").all_inner_texts()):
        cli(*shlex.split(command)[1:], *UNTRACKED, f"hydra.run.dir=again{number}")
    assert played("again0") == played("again1") == played("one")
    with opened(page, "report") as report:
        report.get_by_text("score mean").wait_for()
    with opened(page, "worst game") as replay:
        replay.get_by_text("Tick 0 of").wait_for()
        replay.locator("#forward").dispatch_event("click")
        replay.get_by_text("Tick 1 of").wait_for()

    # The way back leads to the same list, and not into the GenAI view.
    page.get_by_role("link", name="Runs", exact=True).last.click()
    assert listed(page, 11)[-1] == single
    page.get_by_text("melbourne").first.click()
    text = description(page).inner_text()
    assert f"leading job, {stored('grid/result.json')['best']}." in text
    assert re.search("Answer: .*budget", text)
    with opened(page, "report") as report:
        report.get_by_role("heading", name="The assignment's table").wait_for()
        assert report.locator("#files a[href]").count() == 0  # they would lead nowhere
    with opened(page, "best game") as replay:
        replay.get_by_text("Tick 0 of 20").wait_for()

    page.goto(address)
    page.get_by_text("tournament of 2").click()
    with opened(page, "report") as standings:
        standings.locator("#games a").last.click()
        standings.frame_locator("dialog iframe").get_by_text("Tick 0 of 20").wait_for()
    page.goto(address)
    assert_charts_lead(page)


@pytest.mark.skipif(IS_LINUX, reason="the browser's test has this, and the server is slow to start")
def test_pacexp_ui_answers_until_ctrl_c(ui):
    cli("agent=greedy", *SHORT, "pictures=false")
    server = ui().stdout.readline().removeprefix("Your runs: ").partition("#")[0]
    table = f"{server}get-artifact?path=games.csv&run_uuid={logged_runs()[0].info.run_id}"
    assert urllib.request.urlopen(table).read().startswith(b"seed,score")


def test_the_list_of_a_shared_server(shared_server, page):
    there = f"tracking.uri={shared_server}", "tracking.experiment=shared"
    cli("budget=10", *SHORT, *there, "pictures=false", "hydra.run.dir=one")
    printed = cli(*MELBOURNE, *there, "pictures=false", "hydra.sweep.dir=grid").stdout
    address = re.search("Browse it: +(.*)", printed)[1]
    assert cli("ui", "--no-browser", *there).stdout.split()[-1] == address
    runs = logged_runs(shared_server, "shared")
    assert all("result.json" in artifacts(run, shared_server) for run in runs)
    page.goto(address)
    page.get_by_text("MLflow Assistant").first.wait_for()  # which takes a third of the window
    parent, single = listed(page, 2)
    assert_shows(parent, "grid")
    assert_shows(single, "one")
    assert single["budget"] == "10"
    unfold(page, "melbourne")
    assert len({job["Run Name"] for job in listed(page, 10)[1:-1]}) == 8

    page.get_by_text("avg 2 100").click()
    with page.context.expect_page() as tab:
        page.get_by_role("link", name="all runs").click()
    assert listed(tab.value, 2)[1] == single
    assert_charts_lead(tab.value)
