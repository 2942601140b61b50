"""The commands `pacexp ui` and `pacexp sync`."""

import contextlib
import dataclasses
import os
import time
import webbrowser
from collections.abc import Sequence

from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.base.process import WAIT_SECONDS
from pacexp.cli.parser import Parser
from pacexp.cli.runs import runs_in
from pacexp.config.flags import PLACE_KEYS
from pacexp.config.request import Request
from pacexp.runs.folder import RunFolder
from pacexp.runs.privacy import is_of_a_class
from pacexp.runs.schema import EXPERIMENT_VARIABLE, Tracking
from pacexp.tracking.address import Address
from pacexp.tracking.tracker import MlflowTracker, release_spare_trackers
from pacexp.tracking.ui import ui_server

_KEYS = ("tracking.uri", "tracking.experiment", "tracking.enabled", "tracking.share_class")


def ui_command(arguments: list[str]) -> None:
    parser = Parser("ui", "Start MLflow's UI on this machine only, and open the list of runs.")
    parser.add_argument("overrides", nargs="*", help="tracking.uri=URI, tracking.experiment=NAME")
    parser.add_argument("--port", type=int, help="default: 5000, or any free one")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    options = parser.parse_intermixed_args(arguments)
    tracking, named = _tracking(options.overrides)
    named = named or bool(os.environ.get(EXPERIMENT_VARIABLE))
    address = Address.of(tracking.uri)
    address.check()
    if address.is_server and options.port:
        raise PacexpError(f"--port is for a store of your own, and {address} is a server; drop it")
    if address.database and not address.database.is_file():
        raise PacexpError(
            f"no MLflow store at {address}; start pacexp ui where you made your runs, "
            "or run `pacexp` or `pacexp sync` first"
        )
    experiment = tracking.experiment if named or address.is_server else None
    tracker = MlflowTracker(tracking.uri, experiment)
    if not address.is_server:
        tracker.save_view()
    tracker.wait()
    if tracker.problems:
        raise PacexpError(f"cannot open MLflow at {address}: {tracker.problems[0]}")
    release_spare_trackers()

    def show(server: str) -> None:
        page = tracker.page(server)
        print(f"Your runs: {page}", flush=True)
        if not options.no_browser:
            webbrowser.open(page)

    if address.is_server:
        return show(address.link)
    messages.inform("Starting the MLflow UI; Ctrl-C stops it.")
    with contextlib.suppress(KeyboardInterrupt), ui_server(address, options.port) as (url, server):
        show(url)
        while server.poll() is None:
            time.sleep(WAIT_SECONDS)
        raise PacexpError("the MLflow server has stopped; start it again")


def sync_command(arguments: list[str]) -> None:
    parser = Parser("sync", "Log the run folders that MLflow lacks, each once.")
    parser.add_argument("folders", nargs="*", help="default: outputs; also tracking.uri=URI")
    given = parser.parse_args(arguments).folders
    overrides = [word for word in given if word.startswith(("tracking.", *PLACE_KEYS))]
    tracking, named = _tracking(overrides)
    studies = runs_in([word for word in given if word not in overrides])
    address = Address.of(tracking.uri)
    if not (address.is_local_default or tracking.share_class):
        for held_back in list(filter(is_of_a_class, studies)):
            studies.remove(held_back)
            messages.warn(
                f"{messages.relative_path(held_back.path)} has marks or students' code, so it is "
                f"not logged to {address}; to send it there, add tracking.share_class=true"
            )
    by_experiment, problems = _by_experiment(studies, tracking.experiment, regroup=named)
    logged, found = 0, sum(map(len, by_experiment.values()))
    for experiment, folders in by_experiment.items():
        tracker = MlflowTracker(tracking.uri, experiment, restore=True)
        for folder in folders:
            tracker.log(folder)
            for replaced in folder.replaced():  # restoring an experiment brings these back
                with contextlib.suppress(PacexpError):
                    tracker.retire(replaced.manifest.id)
        tracker.wait()
        logged += tracker.runs_logged
        problems += tracker.problems
    for problem in list(dict.fromkeys(problems))[1:]:
        messages.warn(problem)
    if problems:
        raise PacexpError(f"logged {logged} runs to {address}, but not all: {problems[0]}")
    others = " The others were there already." if logged < found else ""
    print(f"Logged {logged} of {found} runs to {address}.{others}")


def _by_experiment(
    studies: Sequence[RunFolder], default: str, regroup: bool
) -> tuple[dict[str, list[RunFolder]], list[str]]:
    """Sort the studies and their jobs by experiment. Also returns the errors of damaged ones."""
    folders: dict[str, list[RunFolder]] = {}
    problems = []
    for study in studies:
        try:
            own = study.manifest.config.get("tracking", {}).get("experiment")
            name = own if own and not regroup else default
            if study.status() != "running":
                folders.setdefault(name, []).extend([study, *study.jobs()])
        except PacexpError as error:
            problems.append(str(error))
            folders.setdefault(default, []).extend(study.jobs())
    return folders, problems


def _tracking(arguments: Sequence[str]) -> tuple[Tracking, bool]:
    """Return the keys under `tracking`, and whether the arguments name the experiment."""
    request = Request.of(arguments)
    overrides = request.overrides
    for override in overrides:
        if override.key not in (*_KEYS, *PLACE_KEYS):
            raise PacexpError(
                f"{override.key} has no meaning here; set only tracking.uri or tracking.experiment"
            )
    named = any(override.key == "tracking.experiment" for override in overrides)
    return dataclasses.replace(request.config.root.tracking, uri=request.tracking_uri), named
