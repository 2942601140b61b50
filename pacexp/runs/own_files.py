"""Which files in a study's folder are pacexp's. The folder may hold a user's as well."""

import codecs
import hashlib
import re
from collections.abc import Iterator
from pathlib import Path

from pacexp.runs.file_list import FileList
from pacexp.runs.folder import AGENT, RunFolder
from pacexp.runs.manifest import Kind, Manifest
from pacexp.stats.measures import MEASURES

REPORT_INDEX, RUN_PAGE, STANDINGS_PAGE = "report.md", "summary.html", "standings.html"
GRADES, UPLOAD, FEEDBACK = "grades.csv", "upload.csv", "feedback"
FOR_MOODLE = f"{FEEDBACK}/for_moodle.zip"
GRADES_COLUMNS = (
    *("student", "id", "points", "score_mean", "status", "feedback"),
    *("indicative", "same_code_as", "agent", "page"),
)

SIGNATURE = b'<meta name="generator" content="pacexp">'  # which the pages of 0.1.0 lack
HYDRAS = [".hydra/config.yaml", ".hydra/hydra.yaml", ".hydra/overrides.yaml"]
_SOURCES = (
    *(".py", ".java", ".c", ".h", ".cc", ".cpp", ".hpp", ".cs", ".rs", ".go", ".js", ".ts"),
    *(".kt", ".scala", ".hs", ".jl", ".rb", ".lua"),
)
_GAME_PAGES = ["best_game.html", "worst_game.html"]
_REPORT_TABLES = ["report.csv", REPORT_INDEX, "report.html", "melbourne.csv", "melbourne_tests.csv"]
_PLOTS = ["melbourne", "speed", "search_memory", "agent_memory", *(f"{m}_by_*" for m in MEASURES)]
# A user's file may well have one of these names. Ours are those that the report's index links.
LINKED = [
    *(f"{plot}.{ending}" for plot in _PLOTS for ending in ("png", "pdf")),
    *("melbourne.tex", "melbourne.docx", "ranking.tex", "ranking.docx", *_GAME_PAGES),
    "resident_memory.png",  # 0.1.0's
]
REPORT_FILES = [*_REPORT_TABLES, *LINKED]
# The first is written first, and so shows that the others are ours.
PICTURES = [*_GAME_PAGES, "scores.png", "map.png"]
STANDINGS_PLOT = ["standings.png", "standings.pdf"]
PATTERNS: dict[Kind, list[str]] = {
    "run": [
        *("games.csv", "output.txt", "charles.txt", "log.txt", *PICTURES, RUN_PAGE),
        *("replays/seed*.json", "mazes/[0-9]*-*.maze", "mazes/[0-9]*-*.tsv", *HYDRAS),
    ],
    "sweep": ["multirun.yaml", *REPORT_FILES],
    "tuning": ["multirun.yaml", "trials.json", *REPORT_FILES],
    "tournament": ["standings.csv", STANDINGS_PAGE, *STANDINGS_PLOT],
}


def own_files(folder: Path, manifest: Manifest) -> Iterator[Path]:
    """The files to upload, without those of its jobs. An agent's data may be secret, and stays."""
    for pattern in ["run.json", "result.json", *PATTERNS[manifest.kind]]:
        found = filter(Path.is_file, folder.glob(pattern))
        yield from (path for path in found if was_written(path, pattern, manifest.kind))
    if manifest.kind == "tournament" and is_gradebook(folder / GRADES):
        yield folder / GRADES
    if manifest.kind == "tuning":
        preset = Path(str(manifest.config.get("tune", {}).get("preset"))).name
        yield from filter(Path.is_file, [folder / f"{preset}.yaml"])
    if manifest.kind == "run":
        for path in filter(Path.is_file, (folder / AGENT).rglob("*")):
            name = path.relative_to(folder / AGENT).as_posix()
            is_listed = name in (manifest.agent_files or ())
            is_ours = is_listed or (manifest.agent_files is None and name.endswith(".py"))
            if is_ours and name.lower().endswith(_SOURCES):
                yield path


def own_pages(folder: Path, manifest: Manifest) -> dict[str, str]:
    """The files to open first, by what to call them."""
    titles = {"report.html": "report", RUN_PAGE: "report", STANDINGS_PAGE: "report"}
    titles |= {"best_game.html": "best game", "worst_game.html": "worst game"}
    pages = [name for name in titles if name in PATTERNS[manifest.kind]]
    there = [name for name in pages if (folder / name).is_file()]
    return {titles[n]: n for n in there if was_written(folder / n, n, manifest.kind)}


def was_written(path: Path, pattern: str, kind: Kind) -> bool:
    """A user's file may fit a pattern, or have a name that this run had no use for."""
    if pattern.startswith("replays/"):
        return path.stem.removeprefix("seed").isdecimal()
    if kind == "run" and pattern in PICTURES:
        return path.with_name(PICTURES[0]).is_file()
    if pattern == "log.txt":  # only a tournament's entry has one
        study = RunFolder(path.parent).study()
        return study is not None and study.manifest.kind == "tournament"
    if pattern in (RUN_PAGE, *STANDINGS_PLOT):
        return is_signed(path if kind == "run" else path.with_name(STANDINGS_PAGE))
    return pattern not in LINKED or path.name in linked_files(path.parent)


def is_signed(page: Path) -> bool:
    if not page.is_file():
        return False
    folder = page.parent.parent if page.parent.name == FEEDBACK else page.parent
    if FileList(folder).is_ours(page.relative_to(folder).as_posix()):
        return True
    with page.open("rb") as file:
        return SIGNATURE in file.read(1000)


def is_gradebook(path: Path) -> bool:
    """One that a spreadsheet has saved in another form, or with a new column, is the user's."""
    heading = f"{','.join(GRADES_COLUMNS)}\n".encode()
    return path.is_file() and path.read_bytes().removeprefix(codecs.BOM_UTF8).startswith(heading)


def has_our_upload(folder: RunFolder) -> bool:
    """Whether its upload.csv is as pacexp wrote it."""
    path = folder.path / UPLOAD
    digest = hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else ""
    return folder.exists() and folder.manifest.upload_hash == digest


def feedback_files(folder: Path) -> list[Path]:
    ours = list(filter(is_signed, (folder / FEEDBACK).glob("*.html")))
    archive = folder / FOR_MOODLE
    if archive.is_file() and archive.read_bytes().endswith(SIGNATURE):  # as the zip's comment
        ours.append(archive)
    return ours


def linked_files(folder: Path) -> set[str]:
    index = folder / REPORT_INDEX
    text = index.read_text("utf-8", "replace") if index.is_file() else ""
    return set(re.findall(r"(?<!\\)\]\(([\w.-]+)\)", text))
