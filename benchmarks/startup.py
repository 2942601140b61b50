"""what a run costs beside playing"""

import json
from pathlib import Path
from statistics import median

import pacexp
from benchmarks.measure import QUIET, UNTRACKED, command, python, race, show

_ONLY_LOG = """
import mlflow
mlflow.set_tracking_uri("sqlite:///outputs/mlflow.db")
mlflow.set_experiment("pacexp")
with mlflow.start_run():
    mlflow.log_params({f"p{i}": i for i in range(20)})
    mlflow.log_metrics({f"m{i}": i for i in range(20)})
    mlflow.log_text("text", "file.txt")
"""


def main() -> None:
    command()
    whole, plain, bare = race(
        command,
        lambda: command("pictures=false"),
        lambda: python("-c", _ONLY_LOG, **QUIET),
        rounds=7,
    )
    results = [json.loads(path.read_text()) for path in Path("outputs").glob("2*/*/result.json")]
    play = median(result["metrics"]["wall_seconds"] for result in results)
    detail = f"{whole:.2f} s less {play:.2f} s, against {bare:.2f} s"
    show(
        "default command less play / a script that only logs",
        (whole - play) / bare,
        "<= 1.5",
        detail,
    )
    show("seconds that pictures add", whole - plain, "<= 1")
    show("seconds for --help", race(lambda: command("--help"), rounds=3)[0])

    for marks in ("false", "true"):
        keys = ("agent=ucs", "engine=mspacman", "games=1", "engine.lives=1000", *UNTRACKED)
        result = pacexp.run(*keys, f"marks={marks}")
        page = Path(f"marks_{marks}.html")
        command("replay", str(result.folder), "--html", str(page))
        detail = f"{result.games[0].ticks:,} ticks to level {result.games[0].level}"
        megabytes = page.stat().st_size / 1e6
        show(f"MB of a 16-level game's page, marks={marks}", megabytes, "<= 2", detail)
