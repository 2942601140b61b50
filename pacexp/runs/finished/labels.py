"""Labels tell runs apart in a table: by their keys, or else by names, versions and folders."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeVar

from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.keys import differing_keys
from pacexp.runs.manifest import Manifest

RUN, VERSION = "run", "version"  # the columns that are no config keys
_UNSET = "n/a"

Key = TypeVar("Key")
Labels = Mapping[FinishedRun, dict[str, object]]
"""Each run's values of the keys that tell the runs apart."""


def labels_of(
    runs: Sequence[FinishedRun], swept: Sequence[str] | None
) -> dict[FinishedRun, dict[str, object]]:
    """Give each run a value for each column, so that no two runs have the same label."""
    keys = swept
    if keys is None or not all(any(key in run.settings for run in runs) for key in keys):
        keys = differing_keys([run.settings for run in runs])
    labels = {run: {key: run.settings.get(key, _UNSET) for key in keys} for run in runs}
    versions = _versions(runs)
    if "agent" in keys and _has_repeats(labels):  # files of one name differ in their typed paths
        for run in runs:
            labels[run]["agent"] = (run.manifest.labels or {}).get("agent", run.settings["agent"])
        versions = {}
    if not keys or _has_repeats(labels):
        for run, name in names_of(runs).items():
            labels[run][RUN] = name
    elif versions:
        for run in runs:
            labels[run][VERSION] = versions.get(run, _UNSET)
    return labels


def _has_repeats(labels: Labels) -> bool:
    return len({str(own) for own in labels.values()}) < len(labels)


def swept_values(job: Manifest, swept: Sequence[str]) -> dict[str, object]:
    """A job's values of the swept keys, as they were typed."""
    return {key: (job.labels or {}).get(key, _UNSET) for key in swept}


def versions_of(manifests: Mapping[Key, Manifest]) -> dict[Key, str]:
    """Number the versions of each agent that has several. The earliest is version 1."""
    hashes: dict[str, dict[str, int]] = {}  # each agent's versions, with their numbers
    for manifest in sorted(manifests.values(), key=lambda manifest: manifest.started):
        if manifest.agent_hash:
            known = hashes.setdefault(manifest.config["agent"]["plugin"], {})
            known.setdefault(manifest.agent_hash, len(known) + 1)
    versions = {}
    for key, manifest in manifests.items():
        known, own = hashes.get(manifest.config["agent"]["plugin"], {}), manifest.agent_hash
        if own and len(known) > 1:
            versions[key] = f"version {known[own]}, {own[:6]}"
    return versions


def _versions(runs: Sequence[FinishedRun]) -> dict[FinishedRun, str]:
    return versions_of({run: run.manifest for run in runs})


def names_of(runs: Sequence[FinishedRun]) -> dict[FinishedRun, str]:
    names = {run: run.result.name for run in runs}
    names |= {run: f"{names[run]} ({version})" for run, version in _versions(runs).items()}
    alike = Counter(names.values())
    above = os.path.commonpath([run.folder.path for run in runs])
    return {
        run: f"{name} in {run.folder.path.relative_to(above)}" if alike[name] > 1 else name
        for run, name in names.items()
    }


def name_of(label: dict[str, object]) -> str:
    """Write a run's label as it appears in a sentence."""
    if RUN in label:
        return str(label[RUN])
    keys = " ".join(f"{key}={value}" for key, value in label.items() if key != VERSION)
    return keys if label.get(VERSION, _UNSET) == _UNSET else f"{keys} ({label[VERSION]})"
