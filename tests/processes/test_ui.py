"""MLflow's own server, in a browser."""

import psutil
import pytest
from helpers import (
    artifacts,
    cli,
    environment,
    free_port,
    is_alive,
    logged_runs,
    save,
    start,
    wait_for,
)

QUICK = ("agent=greedy", "games=2", "pictures=false")


@pytest.fixture
def ui(tracked):
    """Starts `pacexp ui` and returns the address that it prints."""
    started = []

    def open_ui():
        spy = save("bin/docker", f"#!/bin/sh\ntouch {tracked}/docker-was-called\n")
        spy.chmod(0o755)
        started.append(
            start(
                "ui", "--no-browser", "--port", free_port(), env=environment(PATH=str(spy.parent))
            )
        )
        return started[0].stdout.readline().split()[-1]

    yield open_ui
    servers = psutil.Process(started[0].pid).children(recursive=True)
    listening = {c.laddr.ip for p in servers for c in p.net_connections() if c.status == "LISTEN"}
    started[0].terminate()
    started[0].communicate(timeout=60)
    assert listening == {"127.0.0.1"}
    assert not (tracked / "docker-was-called").exists()
    wait_for(lambda: not any(map(is_alive, servers)), 20)


def test_the_ui_shows_the_run_its_metrics_and_its_replay(ui, page):
    cli("budget=10", "games=2")
    address = ui()
    page.goto(address)
    page.get_by_text("dijkstra console arcade1 budget=10").first.click()
    for metric in ("score_mean", "nodes_expanded", "rss_bytes_peak"):
        page.get_by_text(metric, exact=True).first.wait_for()
    page.get_by_role("tab", name="Artifacts").click()
    page.get_by_text("worst_game.html").first.click()
    replay = page.frame_locator("iframe")
    replay.get_by_text("Tick 0 of").wait_for()
    replay.locator("#forward").dispatch_event("click")
    replay.get_by_text("Tick 1 of").wait_for()

    # The same server as a shared store.
    server = address.partition("/#")[0]
    printed = cli(*QUICK, "seed=0,5", f"tracking.uri={server}", "tracking.experiment=shared").stdout
    assert f"{server}/#/experiments/" in printed
    runs = logged_runs(server, "shared")
    assert [run.info.status for run in runs] == ["FINISHED"] * 3
    assert all("result.json" in artifacts(run, server) for run in runs)
