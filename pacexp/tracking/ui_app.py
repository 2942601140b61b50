"""MLflow's server as `pacexp ui` runs it: its page sets a browser up before the UI starts.

No address can keep the UI out of its GenAI view once a run is opened, or its assistant closed.
Those choices, and the list's columns, are kept in the browser's storage.
"""

import contextlib
import os
from pathlib import Path

from flask import Response, request
from mlflow import MlflowClient
from mlflow.entities import Run
from mlflow.exceptions import MlflowException
from mlflow.server import app as pages_app
from mlflow.server.fastapi_app import app as app

from pacexp.display import pages
from pacexp.tracking.facts import ID_TAG, PARENT_TAG
from pacexp.tracking.view import view_state

_MOST_EXPERIMENTS = 50
_MOST_JOBS_UNFOLDED = 12  # more would push all earlier runs off the screen


def _first_page() -> Response | None:
    page = Path(pages_app.static_folder or "", "index.html")
    if request.path != "/" or not page.is_file():
        return None
    views = {}
    with contextlib.suppress(MlflowException):
        client = MlflowClient(os.environ["MLFLOW_BACKEND_STORE_URI"])
        for experiment in client.search_experiments(max_results=_MOST_EXPERIMENTS):
            own = experiment.experiment_id
            ours = client.search_runs([own], f"tags.`{ID_TAG}` != ''", max_results=1)
            if ours:
                state = view_state(client, own, is_narrow=False)
                views[own] = {"state": state, "unfolded": _small_parent(client, ours[0])}
    script = pages.render("mlflow_setup.html", views=views)
    return Response(page.read_text("utf-8").replace("<head>", f"<head>{script}", 1))


def _small_parent(client: MlflowClient, newest: Run) -> str | None:
    """The id of the study that this run is part of, if all its jobs fit on the screen."""
    parent = newest.data.tags.get(PARENT_TAG)
    if not parent or not parent.isalnum():
        return None
    query = f"tags.`{PARENT_TAG}` = '{parent}'"
    jobs = client.search_runs(
        [newest.info.experiment_id], query, max_results=_MOST_JOBS_UNFOLDED + 1
    )
    return parent if len(jobs) <= _MOST_JOBS_UNFOLDED else None


pages_app.before_request(_first_page)
