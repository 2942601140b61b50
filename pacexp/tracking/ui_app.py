"""MLflow's server as `pacexp ui` runs it: a script sets the browser up before the UI starts.

The UI keeps its view, its columns and whether its assistant is open in the browser's storage. No
address can set these for good, so the script does.
"""

import contextlib
import os

from mlflow import MlflowClient
from mlflow.entities import Run
from mlflow.exceptions import MlflowException

from pacexp.display import pages
from pacexp.tracking import private_mlflow
from pacexp.tracking.facts import ID_TAG, PARENT_TAG

_MOST_EXPERIMENTS = 50
_MOST_JOBS_UNFOLDED = 12  # more would push all earlier runs off the screen


def _setup_script() -> str:
    views, state = {}, private_mlflow.view_state(is_narrow=False)
    with contextlib.suppress(MlflowException):
        client = MlflowClient(os.environ["MLFLOW_BACKEND_STORE_URI"])
        for experiment in client.search_experiments(max_results=_MOST_EXPERIMENTS):
            own = experiment.experiment_id
            if ours := client.search_runs([own], f"tags.`{ID_TAG}` != ''", max_results=1):
                views[own] = {"state": state, "unfolded": _small_parent(client, ours[0])}
    return pages.render("mlflow_setup.html", views=views)


def _small_parent(client: MlflowClient, newest: Run) -> str | None:
    """Return the id of the study that `newest` is part of, if all its jobs fit on the screen."""
    parent = newest.data.tags.get(PARENT_TAG)
    if not parent or not parent.isalnum():
        return None
    query = f"tags.`{PARENT_TAG}` = '{parent}'"
    jobs = client.search_runs(
        [newest.info.experiment_id], query, max_results=_MOST_JOBS_UNFOLDED + 1
    )
    return parent if len(jobs) <= _MOST_JOBS_UNFOLDED else None


app = private_mlflow.server_with_script(_setup_script)
