"""Decides which files of a run folder go to MLflow."""

from collections.abc import Iterator
from pathlib import Path

from pacexp.runs import upgrade
from pacexp.runs.file_list import FileList
from pacexp.runs.folder import AGENT, MANIFEST, REPLACED
from pacexp.runs.manifest import Manifest
from pacexp.runs.study import INPUTS, STUDY

_SOURCES = (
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
    """The files that pacexp has written there. An agent's data may be secret, and is left out."""
    if upgrade.is_old(manifest):
        names = upgrade.files_by_their_names(manifest, folder)
    else:
        names = FileList(folder).names()
    for name in dict.fromkeys([MANIFEST, *names]):
        top = name.partition("/")[0]
        if top not in _NOT_UPLOADED and (top != AGENT or name.lower().endswith(_SOURCES)):
            yield folder / name


def own_pages(folder: Path, manifest: Manifest) -> dict[str, str]:
    """The names of the pages to open first, by what to call them."""
    listed, is_old = FileList(folder), upgrade.is_old(manifest)
    there = [name for name in _PAGES if (folder / name).is_file()]
    return {_PAGES[name]: name for name in there if is_old or listed.is_ours(name)}
