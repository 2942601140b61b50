"""Which files in a study's folder are pacexp's. The folder may hold a user's as well."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from pacexp.base import files
from pacexp.base.errors import PacexpError, first_few
from pacexp.experiment.folder import RunFolder
from pacexp.experiment.manifest import Kind, Manifest
from pacexp.experiment.measures import MEASURES

REPORT_INDEX, RUN_PAGE, STANDINGS_PAGE = "report.md", "summary.html", "standings.html"
GRADES, FEEDBACK = "grades.csv", "feedback"
GRADES_COLUMNS = (
    *("student", "id", "points", "score_mean", "status", "feedback"),
    *("indicative", "same_code_as", "agent", "page"),
)

_SIGNATURE = b'<meta name="generator" content="pacexp">'  # which the pages of 0.1.0 lack
_HYDRAS = [".hydra/config.yaml", ".hydra/hydra.yaml", ".hydra/overrides.yaml"]
_GAME_PAGES = ["best_game.html", "worst_game.html"]
_REPORT_TABLES = ["report.csv", REPORT_INDEX, "report.html", "melbourne.csv", "melbourne_tests.csv"]
_PLOTS = ["melbourne", "speed", "search_memory", "agent_memory", *(f"{m}_by_*" for m in MEASURES)]
# A user's file may well have one of these names. Ours are those that the report's index links.
_LINKED = [
    *(f"{plot}.{ending}" for plot in _PLOTS for ending in ("png", "pdf")),
    *("melbourne.tex", "melbourne.docx", *_GAME_PAGES),
    "resident_memory.png",  # 0.1.0's
]
_REPORT = [*_REPORT_TABLES, *_LINKED]
# The first is written first, and so shows that the others are ours.
_PICTURES = [*_GAME_PAGES, "scores.png", "map.png"]
_STANDINGS_PLOT = ["standings.png", "standings.pdf"]
_PATTERNS: dict[Kind, list[str]] = {
    "run": [
        *("games.csv", "output.txt", "charles.txt", "log.txt", *_PICTURES, RUN_PAGE),
        *("replays/seed*.json", "mazes/[0-9]*-*.maze", "mazes/[0-9]*-*.tsv", *_HYDRAS),
    ],
    "sweep": ["multirun.yaml", *_REPORT],
    "tuning": ["multirun.yaml", "trials.json", *_REPORT],
    "tournament": ["standings.csv", STANDINGS_PAGE, *_STANDINGS_PLOT],
}
_FOLDERS: dict[Kind, list[str]] = {
    "run": ["agent"],
    "sweep": [],
    "tuning": ["replaced"],
    "tournament": ["replaced", *_HYDRAS],
}


def own_files(folder: Path, manifest: Manifest) -> Iterator[Path]:
    """But for those of its jobs."""
    for pattern in ["run.json", "result.json", *_PATTERNS[manifest.kind]]:
        found = filter(Path.is_file, folder.glob(pattern))
        yield from (path for path in found if _was_written(path, pattern, manifest.kind))
    if manifest.kind == "tournament" and _is_gradebook(folder / GRADES):
        yield folder / GRADES
    if manifest.kind == "tuning":
        preset = Path(str(manifest.config.get("tune", {}).get("preset"))).name
        yield from filter(Path.is_file, [folder / f"{preset}.yaml"])
    if manifest.kind == "run":
        for path in filter(Path.is_file, (folder / "agent").rglob("*")):
            name = path.relative_to(folder / "agent").as_posix()
            is_listed = name in (manifest.agent_files or ())
            if is_listed or (manifest.agent_files is None and name.endswith(".py")):
                yield path


def own_pages(folder: Path, manifest: Manifest) -> dict[str, str]:
    """The files to open first, by what to call them."""
    titles = {"report.html": "report", RUN_PAGE: "report", STANDINGS_PAGE: "report"}
    titles |= {"best_game.html": "best game", "worst_game.html": "worst game"}
    pages = [name for name in titles if name in _PATTERNS[manifest.kind]]
    there = [name for name in pages if (folder / name).is_file()]
    return {titles[n]: n for n in there if _was_written(folder / n, n, manifest.kind)}


def _was_written(path: Path, pattern: str, kind: Kind) -> bool:
    """A user's file may fit a pattern, or have a name that this run had no use for."""
    if pattern.startswith("replays/"):
        return path.stem.removeprefix("seed").isdecimal()
    if kind == "run" and pattern in _PICTURES:
        return path.with_name(_PICTURES[0]).is_file()
    if pattern == "log.txt":  # only a tournament's entry has one
        study = RunFolder(path.parent).study()
        return study is not None and study.manifest.kind == "tournament"
    if pattern in (RUN_PAGE, *_STANDINGS_PLOT):
        return _is_signed(path if kind == "run" else path.with_name(STANDINGS_PAGE))
    return pattern not in _LINKED or path.name in _linked(path.parent)


def _is_signed(page: Path) -> bool:
    if not page.is_file():
        return False
    with page.open("rb") as file:
        return _SIGNATURE in file.read(1000)


def _is_gradebook(path: Path) -> bool:
    """One that a spreadsheet has saved in another form, or with a new column, is the user's."""
    return path.is_file() and path.read_bytes().startswith(f"{','.join(GRADES_COLUMNS)}\n".encode())


def feedback_pages(folder: Path) -> list[Path]:
    return list(filter(_is_signed, (folder / FEEDBACK).glob("*.html")))


def _linked(folder: Path) -> set[str]:
    index = folder / REPORT_INDEX
    text = index.read_text("utf-8", "replace") if index.is_file() else ""
    return set(re.findall(r"(?<!\\)\]\(([\w.-]+)\)", text))


def make_room_for_report(folder: Path, names: Collection[str]) -> None:
    """Remove what an earlier report has and this one has not. Refuse if a file is a user's."""
    files.make_folder(folder)
    ours = _linked(folder)
    found = [path for pattern in _LINKED for path in folder.glob(pattern)]
    _refuse_to_go_on(folder, [p.name for p in found if p.name in names and p.name not in ours])
    for path in found:
        if path.name in ours and path.name not in names:
            path.unlink(missing_ok=True)


def check_has_room_for_pictures(folder: Path) -> None:
    """A run that was made without them may be given some when it goes on."""
    found = [name for name in (*_PICTURES, RUN_PAGE) if (folder / name).exists()]
    foreign = [name for name in found if not _was_written(folder / name, name, "run")]
    _refuse_to_go_on(folder, foreign, ", or add pictures=false")


def check_has_room_for_standings(folder: Path) -> None:
    if not _is_signed(folder / STANDINGS_PAGE):
        _refuse_to_go_on(folder, [name for name in _STANDINGS_PLOT if (folder / name).exists()])


def check_has_room_for_marks(folder: Path) -> None:
    taken = [path for path in (folder / FEEDBACK).glob("*.html") if not _is_signed(path)]
    taken += [folder / FEEDBACK] if (folder / FEEDBACK).is_file() else []
    if (folder / GRADES).exists() and not _is_gradebook(folder / GRADES):
        taken.append(folder / GRADES)
    _refuse_to_go_on(folder, [str(path.relative_to(folder)) for path in taken])


def _refuse_to_go_on(folder: Path, foreign: Sequence[str], other_cure: str = "") -> None:
    if foreign:
        again = "go on with resume=FOLDER" if RunFolder(folder).exists() else "try again"
        raise PacexpError(
            f"{folder} has {first_few(foreign, 3)}, which pacexp would write to; rename that and "
            f"{again}{other_cure}"
        )


def check_nothing_in_the_way(folder: Path, kind: Kind, more: list[str] | None = None) -> None:
    """For a folder that holds no study yet: refuse if one would overwrite what is there."""
    patterns = ["result.json", *_PATTERNS[kind], *_FOLDERS[kind], *(more or ())]
    names = dict.fromkeys(p if p in _HYDRAS else p.partition("/")[0] for p in patterns)
    found = [path for name in names for path in folder.glob(name)] if os.path.isdir(folder) else []
    _refuse(folder, found)


def check_holds_no_other_report(folder: Path, reported: Sequence[RunFolder]) -> None:
    """One of ours may be written over, but a study's own only by a report of that study."""
    study = RunFolder(folder)
    is_anothers = study.exists() and [run.path for run in reported] != [study.path]
    is_ours = bool(_linked(folder) & {"report.csv", "speed.png"})  # 0.1.0 linked only its plots
    is_ours &= (folder / "report.csv").is_file()
    if is_anothers or not is_ours:
        _refuse(folder, [path for pattern in _REPORT for path in folder.glob(pattern)])


def _refuse(folder: Path, found: list[Path]) -> None:
    if found:
        names = first_few([path.relative_to(folder) for path in found], 3)
        raise PacexpError(f"{folder} has {names}, which pacexp would write to; choose a new folder")
