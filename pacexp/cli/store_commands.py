"""`pacexp ui`, `sync` and `report`: commands on runs that are already there."""

import contextlib
import os
import webbrowser
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from pacexp.base.errors import PacexpError
from pacexp.cli import output
from pacexp.cli.composer import Composer, plain
from pacexp.cli.parser import Parser
from pacexp.cli.schema import Tracking, read_root
from pacexp.experiment.folder import RunFolder, find_runs
from pacexp.tracking.address import OUTPUTS, Address, runs_page
from pacexp.tracking.tracker import Tracker, release_spare_trackers
from pacexp.tracking.ui import ui_server


def ui_command(arguments: list[str]) -> None:
    parser = Parser("ui", "Start MLflow's UI on this machine only, and open the list of runs.")
    parser.add_argument("overrides", nargs="*", help="tracking.uri=URI, tracking.experiment=NAME")
    parser.add_argument("--port", type=int, help="default: 5000, or any free one")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    options = parser.parse_intermixed_args(arguments)
    tracking = _tracking(options.overrides)
    address = Address.of(tracking.uri)
    if address.database and not address.database.is_file():
        raise PacexpError(
            f"no MLflow store at {address}; start pacexp ui where you made your runs, "
            "or run `pacexp` or `pacexp sync` first"
        )
    named = any(override.startswith("tracking.experiment") for override in options.overrides)
    tracker = Tracker(address, tracking.experiment if named or address.is_server else None)
    tracker.wait()
    if tracker.problems:
        raise PacexpError(f"cannot open MLflow at {address}: {tracker.problems[0]}")
    release_spare_trackers()

    def show(server: str) -> None:
        page = runs_page(server, tracker.answers[0])
        print(f"Your runs: {page}", flush=True)
        if not options.no_browser:
            webbrowser.open(page)

    if address.is_server:
        return show(str(address))
    output.inform("Starting the MLflow UI; Ctrl-C stops it.")
    with contextlib.suppress(KeyboardInterrupt), ui_server(address, options.port) as (url, server):
        show(url)
        server.wait()
        raise PacexpError("the MLflow server has stopped; start it again")


def sync_command(arguments: list[str]) -> None:
    parser = Parser("sync", "Log the run folders that MLflow lacks, each once.")
    parser.add_argument("folders", nargs="*", help="default: outputs; also tracking.uri=URI")
    given = parser.parse_args(arguments).folders
    overrides = [word for word in given if word.startswith("tracking.")]
    tracking = _tracking(overrides)
    named = any(override.startswith("tracking.experiment") for override in overrides)
    address = Address.of(tracking.uri)

    by_experiment: dict[str, list[RunFolder]] = {}
    problems = []
    for run in _runs([word for word in given if word not in overrides]):
        try:
            own = run.manifest()["config"].get("tracking", {}).get("experiment")
            name = tracking.experiment if named or not own else own
            if run.status() != "running":
                by_experiment.setdefault(name, []).extend([run, *run.jobs()])
        except PacexpError as error:
            problems.append(str(error))
    logged = 0
    for experiment, runs in by_experiment.items():
        tracker = Tracker(address, experiment, restore=True)
        for run in runs:
            tracker.log(run)
        tracker.wait()
        logged += sum(answer is True for answer in tracker.answers)
        problems += tracker.problems
    if problems:
        raise PacexpError(f"logged {logged} runs to {address}, but not all: {problems[0]}")
    total = sum(map(len, by_experiment.values()))
    print(f"Logged {logged} of {total} runs to {address}; the others were there already.")


def report_command(arguments: list[str]) -> None:
    parser = Parser("report", "Make a ranked table, plots and a page from finished runs.")
    parser.add_argument(
        "folders", nargs="*", help="runs, sweeps or folders of them; default: outputs"
    )
    parser.add_argument(
        "-o", "--out", type=Path, help="default: a new folder under outputs/reports"
    )
    options = parser.parse_intermixed_args(arguments)
    found = _runs(options.folders)
    results = []
    for run in (job for top in found for job in top.jobs() or [top]):
        try:
            results.append(run.result())
        except PacexpError:
            output.warn(f"{output.near(run.path)} is unfinished or damaged, and left out")
    if not results:
        raise PacexpError("none of these runs is finished; go on with one through resume=FOLDER")
    from pacexp.display.report import Comparison  # matplotlib is slow to import

    only = found[0].manifest() if len(found) == 1 else {}
    comparison = Comparison(only.get("name", f"{len(results)} runs"), results, only.get("swept"))
    folder = options.out or Path(
        OUTPUTS, "reports", datetime.now().strftime("%Y-%m-%d_%H-%M-%S-%f")
    )
    comparison.write(folder)
    print(f"{comparison.text()}\n\nReport: {folder / 'report.html'}")


def _tracking(overrides: Sequence[str]) -> Tracking:
    composer = Composer()
    settings = composer.parse(overrides)
    for setting in settings:
        if not setting.key.startswith("tracking.") or setting.is_swept:
            raise PacexpError(f"{setting} has no meaning here; set only tracking.* keys")
    return read_root(plain(composer.compose(settings))).tracking


def _runs(folders: Sequence[str]) -> list[RunFolder]:
    found: dict[Path, RunFolder] = {}
    for folder in folders or [OUTPUTS]:
        runs = {run.path: run for run in find_runs(Path(os.path.expanduser(folder)))}
        if not runs:
            raise PacexpError(f"no run folder at or under {folder}; give a folder of pacexp's runs")
        found |= runs
    return list(found.values())
