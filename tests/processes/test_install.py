"""The wheel, built from the sdist and used outside the checkout."""

import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

from helpers import ROOT, environment

from pacexp.base.system import IS_WINDOWS

SOURCES = ("pacexp", "conf", "plugins")


def run(*command, **variables):
    env = environment(**variables)
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, env=env)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_wheel_is_complete_and_plays(here, tracked):
    for name in SOURCES:
        shutil.copytree(
            ROOT / name, here / "source" / name, ignore=shutil.ignore_patterns("__pycache__")
        )
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, "source")
    files = [
        path for name in SOURCES for path in (here / "source" / name).rglob("*") if path.is_file()
    ]
    expected = {
        "pacexp/" + f.relative_to(here / "source").as_posix().removeprefix("pacexp/") for f in files
    }
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", "source")
    (wheel,) = here.glob("dist/*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected

    # A new environment that borrows the dependencies, but not the editable pacexp, from this one.
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    places = sysconfig.get_paths("venv", vars={"base": here / "venv"})
    python, command = (
        shutil.which("python", path=places["scripts"]),
        Path(places["scripts"], "pacexp"),
    )
    run(
        sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index", wheel
    )
    site = Path(places["purelib"])
    borrowed = [folder for folder in sys.path if folder.startswith(sysconfig.get_path("purelib"))]
    (site / "borrowed.pth").write_text(
        "\n".join([*borrowed, "import pywin32_bootstrap" * IS_WINDOWS])
    )
    probe = "import importlib.util as u; print(*map(u.find_spec, ['conf', 'plugins', 'pacexp']))"
    assert run(python, "-c", probe).startswith("None None ModuleSpec(name='pacexp'")
    assert repr(str(site)).strip("'") in run(python, "-c", probe)
    # Uncompiled, since no cache can serve a new path.
    keys = "agent=dijkstra", "budget=5", "games=2", "engine.max_ticks=20"
    printed = run(command, *keys, NUMBA_DISABLE_JIT="1")
    assert "score mean" in printed
    assert "Browse it" in printed
    listing = run(command, "list")
    assert "planner" in listing
    assert Path(listing.splitlines()[-1], "heuristic/planner.yaml").is_file()
