"""Deletes a run folder's own files. What the user has added or changed stays."""

from pathlib import Path

from pacexp.base import files
from pacexp.runs import upgrade
from pacexp.runs.file_list import FILE_LIST
from pacexp.runs.folder import LOCK, MANIFEST, RunFolder
from pacexp.runs.privacy import COPY


def with_its_parts(folder: RunFolder) -> list[RunFolder]:
    """Return the folders of a study's jobs, also those that were set aside, and then its own."""
    return [*filter(RunFolder.is_readable, [*folder.jobs(), *folder.replaced()]), folder]


def delete_files(study: RunFolder) -> list[Path]:
    """Return the files that are left. run.json goes last, so a stopped deletion can be repeated."""
    root = study.path.resolve()
    for folder in with_its_parts(study):
        listed = upgrade.unchanged_files(folder.manifest, folder.path)
        for name in [*listed, COPY, LOCK, FILE_LIST, MANIFEST]:
            # A link may lead out of the folder, to files that are not the run's.
            if (folder.path / name).parent.resolve().is_relative_to(root):
                files.remove(folder.path / name)
    files.remove_empty_folders(root)
    return sorted(path for path in root.rglob("*") if not path.is_dir())
