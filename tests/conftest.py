import contextlib
import functools
import gc
import os
import shutil
from pathlib import Path

import pytest
from filelock import FileLock
from helpers import cli
from hypothesis import settings
from systems import UNDER_WINE

from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.base.system import IS_LINUX
from pacexp.play.sandbox import Sandbox
from pacexp.search.examples import Graph, Line

os.environ.update(MLFLOW_DISABLE_TELEMETRY="true", DO_NOT_TRACK="true", MLFLOW_MODEL_CATALOG_URI="")
os.environ.pop("MLFLOW_TRACKING_URI", None)
os.environ.pop("MLFLOW_EXPERIMENT_NAME", None)

# The tests start a hundred processes, and each of these would cost every one a quarter of a second.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ["OPENBLAS_NUM_THREADS"] = "1"
gc.set_threshold(20_000)  # Hydra makes objects by the million

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference():
    """The courses' mazes and traces, which are not ours to ship."""
    folder = os.environ.get("PACEXP_REFERENCE_DATA")
    if not folder:
        pytest.skip("set PACEXP_REFERENCE_DATA to the folder of the courses' mazes and traces")
    assert Path(folder, "console").is_dir(), f"no reference data in {folder}"
    return Path(folder).resolve()


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def small_examples(here, monkeypatch):
    """`check-search` without its large examples, which take seconds."""
    for module in ("pacexp.checks.search.check", "pacexp.cli.search"):
        monkeypatch.setattr(f"{module}.examples", lambda: {"Graph": Graph(), "Line": Line()})


@pytest.fixture
def same_place(request, monkeypatch):
    """An empty working folder at the same path every time, since numba caches by a file's path."""
    folder = request.config.cache.mkdir("places") / files.file_name(request.node.name[-60:])
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    monkeypatch.chdir(folder)
    yield folder
    for path in folder.iterdir():  # the folder stays, as an idle helper may still be working in it
        shutil.rmtree(path, ignore_errors=True) if path.is_dir() else path.unlink()


@pytest.fixture
def drawn(tmp_path):
    """Saves rows as a maze file and returns its path."""

    def save(*rows, name="drawn.maze"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text("\n".join(rows) + "\n")
        return path

    return save


@pytest.fixture(scope="session")
def blank_store(tmp_path_factory):
    """An MLflow store without runs in `pacexp`. Making one takes seconds, so tests copy this."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    store = shared / "outputs" / "mlflow.db"
    with FileLock(shared / "store.lock"), contextlib.chdir(shared):
        if not store.exists():
            cli("agent=random", "games=1", "pictures=false", "tracking.experiment=other")
    return store


@pytest.fixture
def tracked(here, blank_store):
    """A working folder that has a store already."""
    (here / "outputs").mkdir()
    shutil.copy(blank_store, here / "outputs")
    return here


@pytest.fixture(scope="session")
def browser():
    if UNDER_WINE:
        pytest.skip("Wine's gap: it has no Chromium or Chrome")
    from playwright.sync_api import Error, sync_playwright

    program = shutil.which("chromium") or shutil.which("chromium-browser")
    which = {"executable_path": program} if program else {"channel": "chrome"}
    flags = ["--disable-quic", "--no-first-run", "--disable-background-networking"]
    flags += ["--disable-component-update", "--disable-sync"]
    flags += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        try:
            started = playwright.chromium.launch(args=flags, **which)
        except Error:
            if program or os.environ.get("CI"):
                raise
            pytest.skip("install Chromium or Chrome to run the browser tests")
        yield started


@pytest.fixture
def page(browser):
    """A browser tab that must not ask any other host for anything."""
    # Animations cost time, and no test looks at them.
    fresh = browser.new_context(viewport={"width": 1440, "height": 900}, reduced_motion="reduce")
    fresh.set_default_timeout(90_000)
    requests = []
    fresh.on("request", lambda request: requests.append(request.url))
    yield fresh.new_page()
    fresh.close()
    local = ("file:", "data:", "blob:", "http://127.0.0.1:")
    assert [url for url in requests if not url.startswith(local)] == []


@pytest.fixture(scope="session")
def why_no_sandbox():
    try:
        Sandbox(None, private=[])
    except PacexpError as cause:
        return str(cause)


@pytest.fixture
def sandbox(why_no_sandbox, monkeypatch):
    """For tests that play submissions. Off Linux they play as with tournament.sandbox=false."""
    if not IS_LINUX:
        for module in ("entries", "class_search"):
            monkeypatch.setattr(f"pacexp.studies.{module}.Sandbox", lambda *_, **__: None)
    elif why_no_sandbox:
        assert not os.environ.get("CI"), why_no_sandbox
        pytest.skip(why_no_sandbox)


@pytest.fixture(scope="session")
def compilers():
    if not all(map(shutil.which, ("gcc", "javac"))):
        assert not os.environ.get("CI"), "CI must install gcc and a JDK"
        pytest.skip("install gcc and a JDK to test agents in other languages")


@pytest.fixture(scope="session")
def framework(compilers, tmp_path_factory):
    """Gives the classpath of a year's stand-in."""
    import stand_in

    return functools.cache(lambda year: stand_in.build(year, tmp_path_factory.mktemp("framework")))
