"""workers, and the memory and bookkeeping of long runs and sweeps"""

import json
from functools import partial
from pathlib import Path

from benchmarks.measure import QUIET, UNTRACKED, command, python, race, seconds, show

JOBS = 200
_TINY = ("agent=random", "engine.max_ticks=2")

# For each job it writes and logs as many parameters, metrics and files as ours do.
_BARE_SWEEP = """
import pathlib, hydra, mlflow
from hydra.core.config_store import ConfigStore
from hydra.core.hydra_config import HydraConfig
ConfigStore.instance().store("config", {"seed": 0, **{f"p{i}": i for i in range(17)}})
mlflow.set_tracking_uri("sqlite:///outputs/mlflow.db")
mlflow.set_experiment("pacexp")

@hydra.main(config_path=None, config_name="config", version_base="1.3")
def job(config):
    folder = pathlib.Path(HydraConfig.get().runtime.output_dir)
    for i in range(8):
        (folder / f"file{i}").write_text("x" * 1000)
    with mlflow.start_run(nested=True):
        mlflow.log_params(dict(config))
        mlflow.log_metrics({f"m{i}": i for i in range(29)})
        mlflow.log_artifacts(folder)

with mlflow.start_run():
    job()
"""


def main() -> None:
    for keys in (("budget=2000", "games=60"), ("agent=ucs", "engine=mspacman", "games=80")):
        run = partial(command, *keys, *UNTRACKED)
        one, two = race(partial(run, "workers=1"), partial(run, "workers=2"), rounds=3)
        show(
            f"two workers' speed, whole command: {' '.join(keys)}",
            one / two,
            ">= 1.7",
            f"{one:.0f} s alone",
        )

    for games in (100, 10_000):
        command(*_TINY, f"games={games}", "workers=1", f"hydra.run.dir={games}", *UNTRACKED)
        show(f"resident MB with {games:,} games", _resident(Path(str(games))))

    Path("bare.py").write_text(_BARE_SWEEP)
    command(*_TINY)
    sweep = f"seed=range(0,{JOBS})"
    ours = seconds(partial(command, *_TINY, "games=1", sweep, "hydra.sweep.dir=sweep"))
    bare = seconds(partial(python, "bare.py", "-m", sweep, **QUIET))
    show(
        f"{JOBS}-job sweep / bare Hydra and MLflow",
        ours / bare,
        "<= 1.5",
        f"{ours:.0f} s against {bare:.0f} s",
    )
    for job in (9, JOBS - 1):
        show(f"resident MB in job {job + 1}", _resident(Path("sweep", str(job))))


def _resident(folder: Path) -> float:
    return json.loads((folder / "result.json").read_text())["metrics"]["rss_bytes_peak"] / 1e6
