"""Uploading and deleting touch only the files that pacexp has written, and never the user's."""

from collections.abc import Iterator
from pathlib import Path

from pacexp.base import files
from pacexp.runs import upgrade
from pacexp.runs.file_list import FILE_LIST, REPLACED
from pacexp.runs.folder import AGENT, LOCK, MANIFEST, RunFolder
from pacexp.runs.manifest import Manifest
from pacexp.runs.privacy import COPY
from pacexp.runs.study import INPUTS, STUDY

SOURCES = (
    *(".py", ".java", ".c", ".h", ".cc", ".cpp", ".hpp", ".cs", ".rs", ".go", ".js", ".ts"),
    *(".kt", ".scala", ".hs", ".jl", ".rb", ".lua"),
)
_NOT_UPLOADED = (STUDY, INPUTS, REPLACED, "feedback", "upload.csv", "upload.new.csv")
_PAGES = {
    "report.html": "report",
    "summary.html": "report",
    "standings.html": "report",
    "best_game.html": "best game",
    "worst_game.html": "worst game",
}


def own_files(folder: Path, manifest: Manifest) -> Iterator[Path]:
    """The files that go to MLflow. An agent's data may be secret, and is left out."""
    for name in dict.fromkeys([MANIFEST, *upgrade.own_names(manifest, folder)]):
        top = name.partition("/")[0]
        if top not in _NOT_UPLOADED and (top != AGENT or name.lower().endswith(SOURCES)):
            yield folder / name


def own_pages(folder: Path, manifest: Manifest) -> dict[str, str]:
    """The file names of the folder's main pages, by their titles."""
    return {_PAGES[name]: name for name in upgrade.own_names(manifest, folder, among=_PAGES)}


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
