"""Which files in a study's folder are pacexp's. The folder may hold a user's as well."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from pacexp.base.errors import PacexpError, first_few
from pacexp.experiment.folder import RunFolder
from pacexp.experiment.manifest import Kind, Manifest
from pacexp.experiment.measures import MEASURES

_HYDRAS = [".hydra/config.yaml", ".hydra/hydra.yaml", ".hydra/overrides.yaml"]
_REPORT = [
    *("report.csv", "report.md", "report.html", "melbourne.csv", "melbourne.png"),
    *(f"{metric}_by_*.png" for metric in MEASURES),
    *("melbourne_tests.csv", "speed.png", "search_memory.png", "agent_memory.png"),
    "resident_memory.png",  # 0.1.0's
]
# The first is written first, and so shows that the others are ours.
_PICTURES = ["best_game.html", "worst_game.html", "scores.png", "map.png"]
_PATTERNS: dict[Kind, list[str]] = {
    "run": [
        *("games.csv", "output.txt", "charles.txt", "log.txt"),
        *_PICTURES,
        *("replays/seed*.json", "mazes/[0-9]*-*.maze", "mazes/[0-9]*-*.tsv", *_HYDRAS),
    ],
    "sweep": ["multirun.yaml", *_REPORT],
    "tuning": ["multirun.yaml", "trials.json", *_REPORT],
    "tournament": ["standings.csv", "standings.html"],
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
        yield from (path for path in found if _was_written(path, pattern))
    if manifest.kind == "tuning":
        preset = Path(str(manifest.config.get("tune", {}).get("preset"))).name
        yield from filter(Path.is_file, [folder / f"{preset}.yaml"])
    if manifest.kind == "run":
        for path in filter(Path.is_file, (folder / "agent").rglob("*")):
            name = path.relative_to(folder / "agent").as_posix()
            is_listed = name in (manifest.agent_files or ())
            if is_listed or (manifest.agent_files is None and name.endswith(".py")):
                yield path


def _was_written(path: Path, pattern: str) -> bool:
    """A user's file may fit a pattern, or have a name that this run had no use for."""
    if pattern.startswith("replays/"):
        return path.stem.removeprefix("seed").isdecimal()
    if pattern in _PICTURES:
        return path.with_name(_PICTURES[0]).is_file()
    if pattern == "log.txt":  # only a tournament's entry has one
        study = RunFolder(path.parent).study()
        return study is not None and study.manifest.kind == "tournament"
    if pattern in _REPORT and pattern.endswith(".png"):
        report = path.with_name("report.md")
        return report.is_file() and os.fsencode(f"({path.name})") in report.read_bytes()
    return True


def check_has_room_for_pictures(folder: Path) -> None:
    """A run that was made without them may be given some when it goes on."""
    found = [name for name in _PICTURES if (folder / name).exists()]
    if found and _PICTURES[0] not in found:
        raise PacexpError(
            f"{folder} has {first_few(found, 3)}, which pacexp would write to; rename that and "
            "go on with resume=FOLDER, or add pictures=false"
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
    is_ours = all((folder / name).is_file() for name in ("report.csv", "report.md", "speed.png"))
    if is_anothers or not is_ours:
        _refuse(folder, [path for pattern in _REPORT for path in folder.glob(pattern)])


def _refuse(folder: Path, found: list[Path]) -> None:
    if found:
        names = first_few([path.relative_to(folder) for path in found], 3)
        raise PacexpError(f"{folder} has {names}, which pacexp would write to; choose a new folder")
