"""Copies a study's own files to MLflow, and nothing else that lies in its folder."""

import shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from pacexp.base import files
from pacexp.base.errors import without_secrets
from pacexp.base.system import LongPath
from pacexp.runs.folder import RunFolder
from pacexp.runs.games.stored import REPLAYS
from pacexp.runs.own_files import own_files

_ARCHIVE = f"{REPLAYS}.zip"
_LOOSE_REPLAYS = 100  # a server takes one request for each file, so more go as one archive


def copy_files(folder: RunFolder, target: Path) -> None:
    """Fill `target` with the files that MLflow should show for `folder`."""
    target = LongPath(target)
    paths = set(own_files(folder.path, folder.manifest))
    replays = {path for path in paths if path.parent == folder.path / REPLAYS}
    target.mkdir(parents=True, exist_ok=True)
    if len(replays) > _LOOSE_REPLAYS:
        paths -= replays
        with ZipFile(target / _ARCHIVE, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            for replay in sorted(replays):
                archive.write(replay, f"{REPLAYS}/{replay.name}")
    for path in paths:
        name = path.relative_to(folder.path)
        (target / name.parent).mkdir(parents=True, exist_ok=True)
        if name.suffix == ".yaml" and str(name.parent) in (".", ".hydra"):
            # Release 0.1.0 let Hydra write passwords into these files.
            text = without_secrets(path.read_text("utf-8", "replace"))
            (target / name).write_bytes(files.encoded(text))
        else:
            shutil.copyfile(path, target / name)


def remove_copies(folder: RunFolder, target: Path) -> None:
    """Take the folder's files out of a run's place in a local store. Files logged by hand stay."""
    target = LongPath(target)
    names = [path.relative_to(folder.path) for path in own_files(folder.path, folder.manifest)]
    for name in [*names, *map(Path, folder.files.all_names()), Path(_ARCHIVE)]:
        (target / "artifacts" / name).unlink(missing_ok=True)
    files.remove_empty_folders(target)
