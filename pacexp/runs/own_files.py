"""Decides which files of a run folder go to MLflow."""

from collections.abc import Iterator
from pathlib import Path

from pacexp.runs import upgrade
from pacexp.runs.file_list import REPLACED
from pacexp.runs.folder import AGENT, MANIFEST
from pacexp.runs.manifest import Manifest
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
    """The files that pacexp has written there. An agent's data may be secret, and is left out."""
    for name in dict.fromkeys([MANIFEST, *upgrade.own_names(manifest, folder)]):
        top = name.partition("/")[0]
        if top not in _NOT_UPLOADED and (top != AGENT or name.lower().endswith(SOURCES)):
            yield folder / name


def own_pages(folder: Path, manifest: Manifest) -> dict[str, str]:
    """The file names of the folder's main pages, by their titles."""
    return {_PAGES[name]: name for name in upgrade.own_names(manifest, folder, among=_PAGES)}
