"""Opens the run folders of format 1, which releases 0.1.0 and 0.2.0 wrote.

Reading one changes nothing on disk. It becomes a folder of today's format when it is resumed.
"""

import contextlib
import dataclasses
import io
import re
import zipfile
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import yaml

from pacexp.agents.discovery import shipped_agents
from pacexp.agents.files import file_hash, files_in, is_java
from pacexp.agents.weights import DEFAULT_WEIGHTS
from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.engines.registry import rules_class
from pacexp.runs.file_list import FileList
from pacexp.runs.games.mazes import MAZES
from pacexp.runs.job import Job
from pacexp.runs.keys import flattened
from pacexp.runs.manifest import Manifest

_DOWNLOAD = ".download.zip"
_NO_ENTRY: dict[str, Any] = {"home": "", "module": None, "main": None, "class": None}
_KEYS_OF_STUDIES = ("metric", "tune", "tournament", "tracking")
_BACKUP = "replaced/format-1.zip"
_CLOCK_SECONDS = 2  # the coarsest step of a file's time
_EDITABLE = (".csv", ".md", ".tex", ".docx", ".yaml")
_GAME_PAGES = ["best_game.html", "worst_game.html"]
_PLOTS = ["melbourne*", "speed", "*_memory", "score_by_*", "win_by_*", "ticks_by_*", "deaths_by_*"]
_REPORT = [
    *("report.csv", "report.md", "report.html", "melbourne*.csv", *_GAME_PAGES),
    *(f"{plot}.{ending}" for plot in _PLOTS for ending in ("png", "pdf")),
    *(f"{table}.{ending}" for table in ("melbourne", "ranking") for ending in ("tex", "docx")),
]
# These files were made from the games. grades.csv is not here, since lecturers correct it.
_MADE = {
    "run": ["output.txt", "charles.txt", "scores.png", "map.png", "summary.html", *_GAME_PAGES],
    "sweep": _REPORT,
    "tuning": _REPORT,
    "tournament": [
        *(f"standings.{ending}" for ending in ("csv", "html", "png", "pdf")),
        *("feedback/*.html", "feedback/for_moodle.zip"),
    ],
}
_RECORD = ["replays/seed*[0-9].json", "mazes/[0-9]*-*.*", ".hydra/*.yaml"]
_RECORD += ["multirun.yaml", "trials.json", "log.txt"]
_TABLES = ["result.json", "games.csv"]


def is_old(manifest: Manifest) -> bool:
    return manifest.format == 1


def upgraded(manifest: Manifest, folder: Path) -> Manifest:
    """A run's manifest, with the fields that format 1 did not store."""
    if not is_old(manifest) or manifest.kind != "run":
        return manifest
    hashes, links = _agents_files(manifest, folder / "agent")
    return dataclasses.replace(
        manifest,
        labels=_labels(manifest, folder),
        agent_entry=_agents_entry(manifest, hashes),
        agent_files=hashes,
        agent_links=links or None,
    )


def comparable(old: dict[str, Any], new: Mapping[str, Any], before: Manifest) -> dict[str, Any]:
    """Complete an earlier run's identity: rules and weights that it lacks get their defaults."""
    config = before.config
    if before.kind == "tuning" and "prune" not in config["tune"]:
        # Release 0.1.0 stored its intervals without their tag(log,...).
        intervals = {key: new["list of settings"].get(key) for key in before.swept or ()}
        return {**new, "list of settings": old["list of settings"] | intervals}
    defaults = {"heuristic": DEFAULT_WEIGHTS}
    if "engine.* settings" in new:
        defaults["engine.* settings"] = dataclasses.asdict(rules_class(config["engine"]["name"])())
    for name, values in defaults.items():
        if name in new and isinstance(old.get(name), Mapping):
            old[name] = {key: values[key] for key in new[name] if key in values} | old[name]
    return old


def needs_its_command(manifest: Manifest) -> bool:
    """Whether a resume needs `first_command`. The tournaments of 0.1.0 did not store theirs."""
    has_one = manifest.kind != "tournament" or manifest.command is not None
    return is_old(manifest) and manifest.kind != "run" and has_one


def first_command(manifest: Manifest) -> list[str]:
    """Format 1 has no study.json, so a study is made again from the arguments that it stored."""
    if manifest.command is not None:
        return list(manifest.command)
    settings = {setting.partition("=")[0]: setting for setting in manifest.sweep or ()}
    command = [settings[key] for key in manifest.config if key in settings]
    command.append(f"tracking.enabled={manifest.config['tracking']['enabled']}")
    if manifest.kind == "tuning":
        command += [f"tune.trials={manifest.config['tune']['trials']}", "tune.prune=false"]
    return command


def study_fields(study: Manifest, runs: Mapping[str, Manifest], folder: Path) -> dict[str, Any]:
    """The fields that study.json would have. `runs` are those in the study's subfolders."""
    config, swept = study.config, study.swept or []
    jobs = {}
    for name, (subfolder, run) in _jobs_of(study, runs, folder).items():
        jobs[name] = Job.read(run, folder / subfolder / "agent", folder / subfolder / MAZES)
    keys = run.config | {"name": None}
    keys |= {key: config[key] for key in _KEYS_OF_STUDIES if key in config}
    if config.get("games") == "auto":
        keys |= {"games": "auto", "max_games": int(config["max_games"])}
    typed = (setting.partition("=")[0] for setting in study.sweep or ())
    return {
        "kind": study.kind,
        "name": study.name,
        "keys": keys,
        "jobs": jobs,
        "command": study.command or [],
        "typed": {key: config[key] for key in typed},
        "swept": swept,
        "space": {key: _searched(config[key]) for key in swept if study.kind == "tuning"},
        "download": _DOWNLOAD if (folder / _DOWNLOAD).is_file() else None,
    }


def _jobs_of(
    study: Manifest, runs: Mapping[str, Manifest], folder: Path
) -> dict[str, tuple[str, Manifest]]:
    """Piece a study's jobs together from its `runs`. Each comes with the folder of its copies."""
    if (folder / _DOWNLOAD).is_file() and runs:
        subfolder, entry = next(iter(runs.items()))
        return {"": (subfolder, _without_its_agent(entry, study))}
    jobs = {name: (name, run) for name, run in runs.items() if run.agent_entry}
    lacks_entries = study.kind == "tournament" and f"of {len(runs)} on" not in study.name
    if not jobs or (lacks_entries and not study.command):
        raise PacexpError(f"{folder} lacks some runs; repeat its first command with resume=")
    if study.kind != "tuning":
        return jobs
    if not jobs.keys() >= {"0", "default"}:
        raise PacexpError(f"{folder} is unfinished; finish it with resume=FOLDER")
    games = max(run.config["games"] for name, run in runs.items() if name.isdecimal())
    seeds = {"games": games, "seed": runs["0"].config["seed"], "seeds": runs["0"].config["seeds"]}
    default = dataclasses.replace(runs["default"], config=runs["default"].config | seeds)
    return {"": ("default", default)}


def _without_its_agent(entry: Manifest, tournament: Manifest) -> Manifest:
    """The job that stands for all of a download's submissions."""
    given = (word.partition("=") for word in tournament.command or () if word.startswith("agent."))
    keys = {key.removeprefix("agent."): yaml.safe_load(text) for key, _, text in given}
    config = entry.config | {
        "agent": {"plugin": "", **keys},
        "heuristic": {"preset": "default"},
        "budget": tournament.config["budget"],
    }
    return dataclasses.replace(
        entry, config=config, agent_entry=_NO_ENTRY, agent_files={}, agent_kind=None
    )


def _searched(text: str) -> list[Any] | dict[str, Any]:
    """The ends of an interval and whether its scale is log, or else the choices."""
    if ends := re.search(r"interval\((.*?),(.*?)\)", text):
        number = int if "int(" in text else float
        return [number(float(ends[1])), number(float(ends[2])), "tag(log" in text]
    return {choice: yaml.safe_load(choice) for choice in text.split(",")}


def own_names(manifest: Manifest, folder: Path, among: Collection[str] = ()) -> list[str]:
    """The files that pacexp wrote into a folder of any format. `among` limits the search."""
    if not is_old(manifest):
        listed = FileList(folder)
        return [name for name in among or listed.all_names() if listed.is_ours(name)]
    # Format 1 has no list of its files, so they are known by their names.
    patterns = [*_RECORD, *_made(manifest)]
    found = [path.relative_to(folder).as_posix() for p in patterns for path in folder.glob(p)]
    found += [*_TABLES, *(f"agent/{name}" for name in manifest.agent_files or ())]
    names = [name for name in dict.fromkeys(found) if (folder / name).is_file()]
    return [name for name in among if name in names] if among else names


def unchanged_files(manifest: Manifest, folder: Path) -> list[str]:
    """The files that surely hold no work of the user's. Format 1 has only their times to go by."""
    names = [name for name in own_names(manifest, folder) if name != _BACKUP]
    if not is_old(manifest):
        return names
    written = (folder / "run.json").stat().st_mtime  # that file was written last
    if abs(written - (manifest.ended or 0)) > _CLOCK_SECONDS:  # a copy has new times
        reports = {name for name in names if any(map(Path(name).match, _made(manifest)))}
        return [name for name in names if not (name in reports and name.endswith(_EDITABLE))]
    return [name for name in names if (folder / name).stat().st_mtime <= written + _CLOCK_SECONDS]


def _made(manifest: Manifest) -> list[str]:
    preset = [f"{manifest.config['tune']['preset']}.yaml"] if manifest.kind == "tuning" else []
    return [*_MADE[manifest.kind], *preset]


def prepare_for_writing(manifest: Manifest, listed: FileList) -> None:
    """Give an old folder a `FileList`, and back up its reports, which the user may have edited."""
    if not is_old(manifest):
        return
    with zipfile.ZipFile(backup := io.BytesIO(), "w") as archive:
        for name in own_names(manifest, listed.folder):
            content = (listed.folder / name).read_bytes()
            if any(map(Path(name).match, _TABLES + _made(manifest))):
                archive.writestr(name, content)
            listed.add(name, content)
    listed.write(_BACKUP, backup.getvalue())


def _agents_files(manifest: Manifest, copy: Path) -> tuple[dict[str, str], dict[str, str]]:
    """The hashes of the agent's files, and the paths of those that were too large to copy."""
    if manifest.agent_files is None:  # 0.1.0 stored only Python files
        sources = {n: path for n, path in files_in(copy, copy).items() if n.endswith(".py")}
        return {name: str(file_hash(path)) for name, path in sources.items()}, {}
    hashes, links = {}, {}
    for name, digest in manifest.agent_files.items():
        if digest.startswith("size and time "):
            links[name] = str(original := Path(manifest.agent_folder or "", name))
            with contextlib.suppress(OSError):
                if digest.endswith(f" {original.stat().st_size} {original.stat().st_mtime_ns}"):
                    digest = str(file_hash(original))
        if digest != "absent":
            hashes[name] = digest
    return hashes, links


def _agents_entry(manifest: Manifest, hashes: Mapping[str, str]) -> dict[str, Any] | None:
    """Work out `Manifest.agent_entry`. Format 1 stored an agent under the agent's name."""
    name, entry = manifest.config["agent"].get("plugin"), dict(_NO_ENTRY)
    has_java = any(map(is_java, hashes))
    if manifest.agent_kind == "external" or (manifest.agent_kind == "java" and not has_java):
        return entry
    if name in shipped_agents() and Path(manifest.agent_folder or "plugins").name == "plugins":
        entry["module"] = f"pacexp.plugins.{name}"
    tops = {file.partition("/")[0] for file in hashes}
    homes = [home for home in (f"{name}.py", name, f"{name}.java") if home in tops]
    return entry | {"home": homes[0]} if homes else None


def _labels(manifest: Manifest, folder: Path) -> dict[str, str] | None:
    """Read a job's swept values from its name, which has them as they were typed."""
    swept: Any = None
    with contextlib.suppress(PacexpError):
        swept = manifest.parent and files.read_json(folder.parent / "run.json", 2).get("swept")
    if not swept:
        return None
    typed = re.fullmatch(" ".join(f"{re.escape(key)}=(.*)" for key in swept), manifest.name)
    settings = flattened(manifest.config)
    values = typed.groups() if typed else (str(settings.get(key, "n/a")) for key in swept)
    return dict(zip(swept, values, strict=True))
