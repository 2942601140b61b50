"""Released names keep working, and released files keep opening."""

import ast
import contextlib
import dataclasses
import inspect
import re
import shutil
import sqlite3

import pytest
from helpers import ROOT, UNTRACKED, cli, logged_runs, mlflow_client, played, rows, run_here, stored

import pacexp
from pacexp import kernel
from pacexp.base.system import IS_LINUX
from pacexp.cli.commands import COMMANDS
from pacexp.display.reports.tournament import STANDINGS_COLUMNS
from pacexp.runs.keys import flattened
from pacexp.runs.schema import KEYS

RELEASES = sorted(ROOT.glob("tests/released/*/"))
CLASSES = ("Counts", "Game", "GameResult", "Ghost", "Maze", "Node", "Problem", "Result", "View")
CLASSES += ("Comparison",)
SECTIONS = {"command": "Commands", "key": "Config keys", "metric": "Metrics", "kernel": "Kernel"}
SECTIONS |= dict.fromkeys(("games.csv", "result.json", "standings"), "A run folder")
SECTIONS |= {"View": "View", "Ghost": "View", "Maze": "Maze"}
IN_ONE_ROW = {*CLASSES, "games.csv", "result.json"} - {"View", "Maze"}


def public_names():
    """Lines such as `metric score_mean`, and `Game step 1:move` for a parameter at its place."""
    names = {f"command {name}" for name in COMMANDS} | {f"key {key}" for key in KEYS}
    names |= {f"standings {column}" for column in STANDINGS_COLUMNS}
    things = {f"pacexp {name}": getattr(pacexp, name) for name in pacexp.__all__}
    things |= {f"kernel {name}": getattr(kernel, name) for name in kernel.__all__}
    for owner in CLASSES:
        kind = getattr(pacexp, owner)
        fields = (
            [f.name for f in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
        )
        things |= {
            f"{owner} {n}": getattr(kind, n, None) for n in [*vars(kind), *fields] if n[0] != "_"
        }
    for name, thing in things.items():
        names.add(name)
        function = (
            pacexp.Game.__init__ if thing is pacexp.Game else getattr(thing, "py_func", thing)
        )
        if inspect.isfunction(function):
            names |= {
                f"{name} {i}:{p}" for i, p in enumerate(inspect.signature(function).parameters)
            }
    for agent, engine in (
        ("dijkstra", "console"),
        ("ucs", "mspacman"),
        ("planner", "mspacman"),
        ("random", "classic"),
    ):
        keys = (
            f"agent={agent}",
            f"engine={engine}",
            "maze=generated",
            "games=1",
            "engine.max_ticks=2",
        )
        result = run_here(*keys, *UNTRACKED)
        config = result.config
        names |= {f"key {key}" for key in flattened(config)} | {
            f"key agent.{k}" for k in config["agent"]
        }
    names |= {f"metric {name}" for name in result.metrics}
    names |= {f"games.csv {column}" for column in rows(result.folder / "games.csv")[0]}
    return names | {f"result.json {key}" for key in stored(result.folder / "result.json")}


def reference_for(owner):
    """The owner's section of the reference, or only its row if it shares the section."""
    pages = "".join((ROOT / f"docs/{n}.md").read_text("utf-8") for n in ("reference", "files"))
    parts = re.split(r"^#+ (.*)", pages, flags=re.M)
    sections = dict(zip(parts[1::2], parts[2::2], strict=True))
    text = sections[SECTIONS.get(owner, "Python")]
    if owner in IN_ONE_ROW:
        return "".join(re.findall(rf"^\| `{owner}[`(].*|^.*Each `{owner}`.*", text, re.M))
    return text


def is_documented(line):
    """Whether the reference shows the name. A parameter must stand in its function's call."""
    owner, name, *parameter = line.split()
    if name.startswith("heuristic."):
        presets = "".join(file.read_text("utf-8") for file in ROOT.glob("conf/heuristic/*.yaml"))
        return name.removeprefix("heuristic.") in re.findall(r"^(\w+): .* # \S", presets, re.M)
    text = reference_for(owner)
    if not parameter:
        return name in re.findall(r"`([\w.-]+)", text)
    calls = " ".join(re.findall(rf"`{name}\((.*?)\)`", text))
    return parameter[0].partition(":")[2] in re.findall(r"\w+", calls)


def test_released_names_remain_and_all_are_documented(here):
    """names.txt lists every parameter, but only those that the reference shows are promised."""
    only_on_linux = {"metric agent_bytes_peak", "metric memory_bytes"}  # for an agent like `random`
    names = public_names() | (set() if IS_LINUX else only_on_linux)
    for release in RELEASES:
        released = (release / "names.txt").read_text().splitlines()
        assert {name for name in released if ":" not in name or is_documented(name)} <= names
    assert ROOT / "tests/released" / pacexp.__version__ in RELEASES
    assert {name for name in names if ":" not in name and not is_documented(name)} == set()


def restore(stored):
    shutil.copytree(stored / "outputs", "outputs")
    with contextlib.closing(sqlite3.connect("outputs/mlflow.db")) as store:
        store.executescript((stored / "mlflow.sql").read_text())


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_released_files_open(here, release):
    restore(release)
    count = len(list(release.glob("outputs/*")))
    assert f"Logged 0 of {count}" in cli("sync").stdout
    runs = {run.data.params["engine"]: run for run in logged_runs()}
    for engine, run in runs.items():
        folder = here / "outputs" / engine
        assert (
            run.data.metrics["score_mean"]
            == stored(folder / "result.json")["metrics"]["score_mean"]
        )
        assert run.info.artifact_uri.startswith((here / "outputs").as_uri())
        assert len(mlflow_client().get_metric_history(run.info.run_id, "game.score")) == 2
        cli("replay", folder, "--verify", "--html", f"{engine}.html")
        again = run_here(
            "agent=greedy", f"engine={engine}", f"maze={folder / 'mazes'}", "games=2", *UNTRACKED
        )
        for now, then in zip(played(again.folder), played(folder), strict=True):
            assert list(now.items())[: len(then)] == list(then.items())  # new columns go last
        assert pacexp.load(folder).games[1].score == again.games[1].score
        assert pacexp.compare(folder, again, "deaths").verdict == "same"
    cli("report", *(f"outputs/{engine}" for engine in runs), "--out", "report")
    assert len(rows("report/report.csv")) == count


@pytest.mark.parametrize(
    ("kind", "more", "games_then", "games_now"),
    [
        ("sweep", "games=3", 8, 12),
        ("tuning", "tune.trials=3", 8, 10),
        ("tournament", "games=3", 4, 6),
    ],
)
@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_released_studies_open_compare_and_go_on(here, release, kind, more, games_then, games_now):
    restore(release / "studies")
    for folder in ("plugins", "conf"):
        shutil.copytree(release / "studies" / folder, folder)
    study = here / "outputs" / kind
    replays = {path: path.read_bytes() for path in study.rglob("seed*.json")}
    result, logged = pacexp.load(study), {run.info.run_id for run in logged_runs()}
    assert len(result.frame()) == len(replays) == games_then
    assert result.metrics == stored(study / "result.json")["metrics"]

    a, *others = result.jobs
    b = next(job for job in others if job.config["engine"] == a.config["engine"])
    assert pacexp.compare(a, b).difference == b.metrics["score_mean"] - a.metrics["score_mean"]
    again = run_here("rerun", a.folder, *UNTRACKED)
    assert pacexp.compare(a, again).verdict == "same"
    cli("report", study, "--out", "report")
    assert len(rows("report/report.csv")) == games_then / 2
    if kind == "tuning":
        tuned = run_here("agent=wanderer", "heuristic=tuned", "games=1", *UNTRACKED)
        assert tuned.config["agent"] == a.config["agent"]

    assert len(run_here(f"resume={study}", more).frame()) == games_now
    assert {path: path.read_bytes() for path in replays} == replays
    now = logged_runs()
    assert logged <= {run.info.run_id for run in now}
    assert len({run.data.tags["pacexp.id"] for run in now}) == len(now)  # none is there twice


FEWER_TABLES = "dc11669786a5"  # a schema that MLflow would migrate unasked


def downgrade(database, revision):
    from alembic import command
    from mlflow.store.db.utils import _get_alembic_config

    command.downgrade(_get_alembic_config(f"sqlite:///{database}"), revision)


@pytest.mark.parametrize(
    ("revision", "keys"),
    [("-1", []), (FEWER_TABLES, []), (FEWER_TABLES, ["tracking.uri=outputs/mlflow.db"])],
)
def test_a_store_of_an_older_mlflow_is_migrated(tracked, revision, keys):
    downgrade(tracked / "outputs/mlflow.db", revision)
    assert "warning" not in cli("agent=random", "games=1", "pictures=false", *keys).stderr
    assert len(logged_runs(experiment="other")) == len(logged_runs()) == 1
    assert len(list(tracked.glob("outputs/*.backup"))) == 1


def test_an_older_store_that_is_not_ours_is_left_alone(tracked):
    database = (tracked / "outputs/mlflow.db").rename(tracked / "theirs.db")
    with contextlib.closing(sqlite3.connect(database)) as store, store:
        store.execute("DELETE FROM experiment_tags")
    downgrade(database, FEWER_TABLES)
    before = database.read_bytes()
    warning = cli("agent=random", "games=1", "pictures=false", "tracking.uri=theirs.db").stderr
    assert "mlflow db upgrade" in warning
    assert database.read_bytes() == before


def test_shipped_agents_use_public_names_only():
    public = {"pacexp": {*pacexp.__all__, "kernel"}, "kernel": set(kernel.__all__)}
    for file in ROOT.glob("plugins/**/*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("pacexp"):
                assert {alias.name for alias in node.names} <= public[
                    node.module.rpartition(".")[2]
                ]
            elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
                assert node.attr in public.get(node.value.id, {node.attr})
                assert not (node.value.id == "view" and node.attr.startswith("_"))
