"""What MLflow is told about a run folder: its name, parameters and tags."""

import posixpath
import re
from collections.abc import Mapping
from pathlib import PurePath
from typing import Any

from pacexp.runs.finished.labels import swept_values
from pacexp.runs.folder import RunFolder
from pacexp.runs.keys import flattened, shared_settings

ID_TAG, FOLDER_TAG = "pacexp.id", "pacexp.folder"
KIND_TAG, PARENT_TAG = "pacexp.kind", "mlflow.parentRunId"
NAME_TAG = "pacexp.name"  # the name that we last gave the run, to notice an edit in MLflow
LONGEST_VALUE = 6000

_LONGEST_KEY = _LONGEST_NAME = 250
_SHOWN = 15  # characters of a job's name, in a narrow list


def run_name(folder: RunFolder) -> str:
    """Name the run. A sweep's job begins with its values, since its keys would fill the column."""
    manifest, sweep = folder.manifest, folder.study()
    if sweep and sweep.manifest.kind == "tuning" and manifest.labels:
        values = " ".join(f"{key}={text}" for key, text in manifest.labels.items())
        return f"{manifest.name} · {values}"[:_LONGEST_NAME]
    if not (sweep and sweep.manifest.kind == "sweep" and sweep.manifest.swept):
        return manifest.name[:_LONGEST_NAME]
    swept = sweep.manifest.swept
    own = " ".join(map(str, swept_values(manifest, swept).values()))
    listed = (str(sweep.manifest.config.get(key)).split(",") for key in swept)
    longest = [max((PurePath(value).name for value in values), key=len) for values in listed]
    in_full = " ".join(f"{key}={value}" for key, value in zip(swept, longest, strict=True))
    if max(len(manifest.name), len(in_full)) <= _SHOWN:
        return manifest.name
    if max(len(own), len(" ".join(longest))) > _SHOWN:
        own = f"#{folder.path.name} {own}"
    return f"{own} · {manifest.name}"[:_LONGEST_NAME]


def settings_of(folder: RunFolder) -> dict[str, Any]:
    """Return the folder's settings as flat keys. A study also gets those that its jobs share."""
    own = flattened(folder.manifest.config)
    if folder.manifest.kind == "run":
        return own
    jobs = [flattened(job.manifest.config) for job in folder.jobs() if job.is_readable()]
    return shared_settings(jobs) | own


def as_parameters(settings: Mapping[str, Any]) -> dict[str, str]:
    return {_parameter_name(key): str(value)[:LONGEST_VALUE] for key, value in settings.items()}


def _parameter_name(key: str) -> str:
    """MLflow allows only some characters, and only names that are also tidy paths."""
    name = re.sub(r"[^\w ./-]", "_", key)[:_LONGEST_KEY]
    return name if posixpath.normpath(name) == name else name.replace("/", "_")


def our_tags(folder: RunFolder) -> dict[str, str]:
    manifest = folder.manifest
    known = {
        ID_TAG: manifest.id,
        KIND_TAG: manifest.kind,
        FOLDER_TAG: folder.path,
        "mlflow.source.name": "pacexp",
        "maze_hash": manifest.maze_hash,
        "agent_hash": manifest.agent_hash,
        "rules_version": manifest.rules_version,
        **{f"version.{name}": version for name, version in manifest.versions.items()},
    }
    return {key: str(value) for key, value in known.items() if value is not None}


def users_tags(folder: RunFolder) -> dict[str, str]:
    config = folder.manifest.config
    given = {"note": config.get("note"), **(config["tracking"].get("tags") or {})}
    return {str(key): str(value) for key, value in given.items() if value is not None}
