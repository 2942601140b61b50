"""A study is one job, or several that answer one question together. It is stored and resumed."""

import dataclasses
import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.runs import upgrade
from pacexp.runs.folder import RunFolder
from pacexp.runs.job import Job
from pacexp.runs.manifest import FORMAT, Kind, Manifest
from pacexp.runs.schema import RunConfig, read_root

STUDY, INPUTS = "study.json", "inputs"


class Interval(NamedTuple):
    """A range that a tuning searches. Both ends are ints if whole numbers are meant."""

    start: float
    end: float
    log: bool

    def __str__(self) -> str:
        text = f"interval({self.start},{self.end})"
        if isinstance(self.start, int):
            text = f"int({text})"
        return f"tag(log,{text})" if self.log else text


Choices = dict[str, Any]
"""The values of a key that a tuning chooses from, by their text as it was typed."""


@dataclass(frozen=True)
class Study:
    kind: Kind
    name: str
    keys: dict[str, Any]
    """The keys that its jobs share, nested as in conf/. Those of the launcher are under `hydra`."""
    jobs: Mapping[str, Job]
    """The jobs, by the names of their subfolders.

    A single run has one job, named "". A tuning makes its trials from one job of that name, and
    a tournament makes the entries of a download from one.
    """
    command: Sequence[str] = ()
    """The arguments that started it, to show to the user."""
    typed: Mapping[str, str] = field(default_factory=dict)
    """The text of each argument that bears on the results of a sweep or a tuning, by its key."""
    swept: Sequence[str] = ()
    refused: Mapping[str, str] = field(default_factory=dict)
    """The errors of a sweep's jobs whose keys are wrong, by their names."""
    space: Mapping[str, Interval | Choices] = field(default_factory=dict)
    """The keys that a tuning searches, with their ranges or choices."""
    download: str | None = None
    """The folder or the zip that holds a tournament's submissions."""
    rerun_of: str | None = None

    @functools.cached_property
    def root(self) -> RunConfig:
        return read_root(self.keys)

    @property
    def first_job(self) -> Job:
        return next(iter(self.jobs.values()))

    def manifest(self) -> Manifest:
        """The run.json of the study's own folder."""
        root, job = self.root.storable(), self.first_job
        if self.kind == "run":
            manifest = job.manifest()
        elif self.kind == "tournament":
            config = {k: v for k, v in job.config.items() if k not in ("agent", "heuristic")}
            config |= {key: root[key] for key in ("budget", "name", "tournament")}
            manifest = Manifest(
                kind=self.kind, name=self.name, config=config, maze_hash=job.setup.maze_hash
            )
        else:
            shown = ["report", "tracking", "metric", "note", "pictures", "marks"]
            shown += ["tune"] if self.kind == "tuning" else []
            shown += ["games", "max_games"] if self.is_a_race else []
            manifest = Manifest(
                kind=self.kind,
                name=self.name,
                config={**self.typed, **{key: root[key] for key in shown}},
                sweep=sorted(f"{key}={text}" for key, text in self.typed.items()),
                swept=list(self.swept),
            )
        return dataclasses.replace(manifest, command=list(self.command), rerun_of=self.rerun_of)

    @property
    def is_a_race(self) -> bool:
        """With `games=auto`, each job has `max_games` seeds, and may stop before the last."""
        return self.root.games == "auto" and "games" not in self.swept

    def save(self, folder: RunFolder) -> None:
        """Write study.json, and each agent and maze once to inputs/. A single run needs neither."""
        jobs = {name: job.manifest() for name, job in self.jobs.items()}
        for place, job in {_agents_place(jobs[n]): self.jobs[n] for n in jobs}.items():
            folder.store_agent(place, job.agent.snapshot)
        for place, job in {_mazes_place(jobs[n]): self.jobs[n] for n in jobs}.items():
            folder.store_mazes(place, job.setup.series)
        fields = {f.name: getattr(self, f.name) for f in dataclasses.fields(self)}
        fields["jobs"] = {name: manifest.as_json() for name, manifest in jobs.items()}
        text = files.json_text(fields, indent=None)
        stored = {"format": FORMAT, "checksum": files.short_hash(text), "study": fields}
        folder.files.write_record(STUDY, files.json_text(stored, indent=None))

    @classmethod
    def read(cls, folder: RunFolder) -> "Study":
        if upgrade.is_old(folder.manifest):
            runs = {job.path.name: job.manifest for job in folder.jobs() if job.is_readable()}
            fields = upgrade.study_fields(folder.manifest, runs, folder.path)
        else:
            fields = _fields_in_json(folder.path)
        for key, searched in fields["space"].items():
            if isinstance(searched, list):
                fields["space"][key] = Interval(*searched)
        return cls(**fields)


def _fields_in_json(folder: Path) -> dict[str, Any]:
    content = files.read_json(folder / STUDY, FORMAT) if (folder / STUDY).exists() else {}
    fields = content.get("study", {})
    if content.get("checksum") != files.short_hash(files.json_text(fields, indent=None)):
        raise PacexpError(
            f"{folder / STUDY} is missing or has been changed; restore it, or repeat the first "
            "command with resume=FOLDER"
        )
    for name, stored in fields["jobs"].items():
        job = Manifest.of(stored, folder / STUDY)
        fields["jobs"][name] = Job.read(
            job, folder / _agents_place(job), folder / _mazes_place(job)
        )
    return fields


def _agents_place(job: Manifest) -> str:
    return f"{INPUTS}/agent-{files.short_hash(sorted((job.agent_files or {}).items()))}"


def _mazes_place(job: Manifest) -> str:
    return f"{INPUTS}/mazes-{files.short_hash([job.maze_hash, job.config['maze']['name']])}"
