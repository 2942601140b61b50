"""`pacexp ui`, `sync` and `report`: commands on runs that are already there."""

import contextlib
import os
import webbrowser
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from pacexp.base.errors import PacexpError
from pacexp.cli.compare import add_metric_option, split_off_metric
from pacexp.cli.parser import Parser
from pacexp.config.composer import Composer
from pacexp.config.schema import Tracking
from pacexp.display.reports.ranking import Ranking
from pacexp.display.terminal import messages
from pacexp.experiment.field import Design
from pacexp.experiment.folder import RunFolder, find_runs
from pacexp.experiment.own_files import check_holds_no_other_report
from pacexp.experiment.played import Played
from pacexp.tracking.address import OUTPUTS, Address, runs_page
from pacexp.tracking.sync import sync
from pacexp.tracking.tracker import MlflowTracker, release_spare_trackers
from pacexp.tracking.ui import ui_server


def ui_command(arguments: list[str]) -> None:
    parser = Parser("ui", "Start MLflow's UI on this machine only, and open the list of runs.")
    parser.add_argument("overrides", nargs="*", help="tracking.uri=URI, tracking.experiment=NAME")
    parser.add_argument("--port", type=int, help="default: 5000, or any free one")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    options = parser.parse_intermixed_args(arguments)
    tracking, named = _tracking(options.overrides)
    address = Address.of(tracking.uri)
    address.check()
    if address.is_server and options.port:
        raise PacexpError(f"--port is for a store of your own, and {address} is a server; drop it")
    if address.database and not address.database.is_file():
        raise PacexpError(
            f"no MLflow store at {address}; start pacexp ui where you made your runs, "
            "or run `pacexp` or `pacexp sync` first"
        )
    tracker = MlflowTracker(
        tracking.uri, tracking.experiment if named or address.is_server else None
    )
    tracker.wait()
    if tracker.problems:
        raise PacexpError(f"cannot open MLflow at {address}: {tracker.problems[0]}")
    release_spare_trackers()

    def show(server: str) -> None:
        page = runs_page(server, tracker.experiment_id)
        print(f"Your runs: {page}", flush=True)
        if not options.no_browser:
            webbrowser.open(page)

    if address.is_server:
        return show(address.link)
    messages.inform("Starting the MLflow UI; Ctrl-C stops it.")
    with contextlib.suppress(KeyboardInterrupt), ui_server(address, options.port) as (url, server):
        show(url)
        server.wait()
        raise PacexpError("the MLflow server has stopped; start it again")


def sync_command(arguments: list[str]) -> None:
    parser = Parser("sync", "Log the run folders that MLflow lacks, each once.")
    parser.add_argument("folders", nargs="*", help="default: outputs; also tracking.uri=URI")
    given = parser.parse_args(arguments).folders
    overrides = [word for word in given if word.startswith("tracking.")]
    tracking, named = _tracking(overrides)
    studies = _runs([word for word in given if word not in overrides])
    logged, found, problems = sync(studies, tracking.uri, tracking.experiment, regroup=named)
    address = Address.of(tracking.uri)
    for problem in list(dict.fromkeys(problems))[1:]:
        messages.warn(problem)
    if problems:
        raise PacexpError(f"logged {logged} runs to {address}, but not all: {problems[0]}")
    print(f"Logged {logged} of {found} runs to {address}; the others were there already.")


def report_command(arguments: list[str]) -> None:
    parser = Parser("report", "Rank finished runs: a table, its findings, plots and a page.")
    parser.add_argument(
        "folders", nargs="*", help="runs, sweeps or folders of them; default: outputs"
    )
    parser.add_argument(
        "-o", "--out", type=Path, help="default: a new folder under outputs/reports"
    )
    add_metric_option(parser)
    options = parser.parse_intermixed_args(arguments)
    folders, measure = split_off_metric(options.folders, options.metric)
    found = _runs(folders)
    jobs = {job.path: job for top in found for job in top.jobs() or [top]}
    finished = [run for run in map(_played, jobs.values()) if run]
    if not finished:
        raise PacexpError("none of these runs is finished; go on with one through resume=FOLDER")
    from pacexp.display.reports.report_files import write_report  # matplotlib is slow to import

    title, swept, design = f"{len(finished)} runs", None, Design(is_mixed=True)
    if len(found) == 1 and found[0].is_readable():
        study = found[0].manifest
        title, swept, design = study.name, study.swept, Design.of(study)
    ranking = Ranking(title, finished, swept, design._replace(measure=measure or design.measure))
    now = datetime.now().strftime("%Y-%m-%d_%H-%M-%S-%f")
    folder = options.out or Path(OUTPUTS, "reports", now)
    check_holds_no_other_report(folder, found)
    write_report(ranking, folder, {})
    print(f"{ranking.text()}\n\nReport: {folder / 'report.html'}")


def _played(folder: RunFolder) -> Played | None:
    with contextlib.suppress(PacexpError):
        if folder.manifest.kind == "run":
            run = Played(folder)
            reads_replays = folder.manifest.config.get("report") == "melbourne"
            if not reads_replays or len(list(run.result.games)) == len(run.games):
                return run
    messages.warn(f"{messages.relative_path(folder.path)} is unfinished or damaged, and left out")
    return None


def _tracking(arguments: Sequence[str]) -> tuple[Tracking, bool]:
    """The keys under `tracking`, and whether the arguments name the experiment."""
    composer = Composer()
    overrides = composer.parse(arguments)
    for override in overrides:
        if not override.key.startswith("tracking.") or override.is_swept:
            raise PacexpError(f"{override} has no meaning here; set only tracking.* keys")
    named = any(override.key == "tracking.experiment" for override in overrides)
    return composer.compose(overrides).tracking, named


def _runs(folders: Sequence[str]) -> list[RunFolder]:
    found: dict[Path, RunFolder] = {}
    for folder in folders or [OUTPUTS]:
        runs = {run.path: run for run in find_runs(Path(os.path.expanduser(folder)))}
        if not runs:
            raise PacexpError(f"no run folder at or under {folder}; give a folder of pacexp's runs")
        found |= runs
    return list(found.values())
