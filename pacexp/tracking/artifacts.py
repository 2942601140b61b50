"""Uploads a study's own files, and nothing else that lies in its folder."""

import os
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

from mlflow import MlflowClient

from pacexp.base import files
from pacexp.base.errors import without_secrets
from pacexp.runs.folder import RunFolder
from pacexp.runs.games.stored import REPLAYS
from pacexp.runs.own_files import own_files

_LOOSE_REPLAYS = 100  # a server takes one request for each file, so more go as one archive


def upload(
    client: MlflowClient, run_id: str, folder: RunFolder, progress: Callable[[], None]
) -> None:
    paths = list(own_files(folder.path, folder.manifest))
    replays = {path for path in paths if path.parent == folder.path / REPLAYS}
    with tempfile.TemporaryDirectory() as scratch:
        if len(replays) > _LOOSE_REPLAYS:
            paths = [path for path in paths if path not in replays]
            client.log_artifact(run_id, _archive(sorted(replays), Path(scratch), progress))
        for path in paths:
            inside = path.parent.relative_to(folder.path).as_posix()
            if path.suffix == ".yaml" and inside in (".", ".hydra"):
                path = _without_password(path, Path(scratch))
            client.log_artifact(run_id, os.fspath(path), None if inside == "." else inside)
            progress()


def _archive(replays: list[Path], scratch: Path, progress: Callable[[], None]) -> str:
    path = scratch / f"{REPLAYS}.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for count, replay in enumerate(replays):
            archive.write(replay, f"{REPLAYS}/{replay.name}")
            if count % 1000 == 0:
                progress()
    return os.fspath(path)


def _without_password(path: Path, scratch: Path) -> Path:
    """0.1.0 let Hydra write one into its files."""
    copy = scratch / path.name
    copy.write_bytes(files.encoded(without_secrets(path.read_text("utf-8", "replace"))))
    return copy
