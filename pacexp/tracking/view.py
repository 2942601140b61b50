"""The columns and charts of MLflow's list of runs, as a saved view of an experiment.

The format is the UI's own and undocumented, so tests/processes/test_ui.py holds it.
"""

import contextlib
import json
from typing import Any

from mlflow import MlflowClient
from mlflow.exceptions import MlflowException

from pacexp.tracking.facts import ID_TAG, NAME_TAG

_TAG = "mlflow.sharedViewState."
_NAME, _CREATED = "attributes.`Run Name`", "runDateAndNestInfo"
_MEASURED, _REPORTED = "agent_bytes_peak", "search_bytes_peak"
_STATUS_PIXELS = 40  # of "Created", this leaves the icon


def save_view(client: MlflowClient, experiment_id: str, is_narrow: bool) -> str | None:
    """Returns its key, or None if the store does not let us. One that a user has edited stays."""
    key = "pacexp-narrow" if is_narrow else "pacexp"
    with contextlib.suppress(MlflowException):
        state = json.dumps(view_state(client, experiment_id, is_narrow))
        view = json.dumps({"name": key, "createdAt": 0, "state": state})
        saved = client.get_experiment(experiment_id).tags.get(_TAG + key, "")
        if saved != view and '"updatedAt"' not in saved:
            client.set_experiment_tag(experiment_id, _TAG + key, view)
        return key
    return None


def view_state(client: MlflowClient, experiment_id: str, is_narrow: bool) -> dict[str, Any]:
    """Up to the first kind of memory, it fits a window of 1,440 pixels.

    The list has 1,190 of them, or 818 if it `is_narrow`: beside MLflow's assistant.
    """
    name, created, memory = 305, 145, [_MEASURED, _REPORTED]
    if _has_early_runs(client, experiment_id):
        name, created, memory = 530, _STATUS_PIXELS, [_REPORTED, _MEASURED]
    if is_narrow:
        name, created = 205, _STATUS_PIXELS
    widths = {
        _NAME: name,
        _CREATED: created,
        "params.`agent`": 72 if is_narrow else 80,
        "params.`budget`": 70,
        "metrics.`score_mean`": 100,
        "metrics.`nodes_expanded`": 120 if is_narrow else 130,
        **{f"metrics.`{metric}`": 135 if is_narrow else 142 for metric in memory},
        "metrics.`games`": 75,
        "params.`engine`": 100,
        "params.`maze`": 120,
        "tags.`note`": 300,
        "duration": 80,
    }
    section = {"uuid": "pacexp", "name": "Score, memory and nodes", "display": True}
    return {
        "selectedColumns": [c for c in widths if c.startswith(("params.", "metrics.", "tags."))],
        "columnOrder": list(widths),
        "columnWidths": widths,
        "runsHiddenMode": "SHOW_ALL",
        "compareRunSections": [section | {"isReordered": True}],
        "compareRunCharts": [*map(_chart, ("score_mean", memory[0], "nodes_expanded", memory[1]))],
        "isAccordionReordered": True,  # or MLflow sorts its own sections before ours
    }


def _chart(metric: str) -> dict[str, Any]:
    return {"uuid": metric, "type": "BAR", "metricKey": metric, "metricSectionId": "pacexp"}


def _has_early_runs(client: MlflowClient, experiment_id: str) -> bool:
    """Those of release 0.1.0 have long names, and only the memory that their agents reported."""
    query = f"tags.`{ID_TAG}` != '' and tags.`{NAME_TAG}` IS NULL"
    with contextlib.suppress(MlflowException):  # an older server has no IS NULL
        return bool(client.search_runs([experiment_id], query, max_results=1))
    return True
