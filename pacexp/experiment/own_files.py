"""Which files in a study's folder are pacexp's. The folder may hold a user's as well."""

import os
from collections.abc import Iterator
from pathlib import Path

from pacexp.base.errors import PacexpError, first_few
from pacexp.experiment.manifest import Kind, Manifest
from pacexp.experiment.measures import MEASURES

_HYDRAS = [".hydra/config.yaml", ".hydra/hydra.yaml", ".hydra/overrides.yaml"]
_REPORT = [
    *("report.csv", "report.md", "report.html", "melbourne.csv", "melbourne.png"),
    *(f"{metric}_by_*.png" for metric in MEASURES),
    *("melbourne_tests.csv", "speed.png", "search_memory.png", "agent_memory.png"),
    "resident_memory.png",  # 0.1.0's
]
_PATTERNS: dict[Kind, list[str]] = {
    "run": [
        *("games.csv", "output.txt", "charles.txt", "log.txt"),
        *("scores.png", "map.png", "best_game.html", "worst_game.html"),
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
        for path in filter(Path.is_file, folder.glob(pattern)):
            if not pattern.startswith("replays/") or path.stem.removeprefix("seed").isdecimal():
                yield path
    if manifest.kind == "tuning":
        preset = Path(str(manifest.config.get("tune", {}).get("preset"))).name
        yield from filter(Path.is_file, [folder / f"{preset}.yaml"])
    if manifest.kind == "run":
        for path in filter(Path.is_file, (folder / "agent").rglob("*")):
            name = path.relative_to(folder / "agent").as_posix()
            is_listed = name in (manifest.agent_files or ())
            if is_listed or (manifest.agent_files is None and name.endswith(".py")):
                yield path


def check_nothing_in_the_way(folder: Path, kind: Kind, more: list[str] | None = None) -> None:
    """For a folder that holds no study yet: refuse if one would overwrite what is there."""
    patterns = ["result.json", *_PATTERNS[kind], *_FOLDERS[kind], *(more or ())]
    names = dict.fromkeys(p if p in _HYDRAS else p.partition("/")[0] for p in patterns)
    found = [path for name in names for path in folder.glob(name)] if os.path.isdir(folder) else []
    _refuse(folder, found)


def check_holds_no_other_report(folder: Path) -> None:
    """One of ours may be written over."""
    if not all((folder / name).is_file() for name in ("report.csv", "report.md", "speed.png")):
        _refuse(folder, [path for pattern in _REPORT for path in folder.glob(pattern)])


def _refuse(folder: Path, found: list[Path]) -> None:
    if found:
        names = first_few([path.relative_to(folder) for path in found], 3)
        raise PacexpError(f"{folder} has {names}, which pacexp would write to; choose a new folder")
