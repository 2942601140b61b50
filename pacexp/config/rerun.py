"""Makes the study that `pacexp rerun FOLDER key=value ...` plays."""

import contextlib
import dataclasses
import itertools
import os
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.config import stored, studies
from pacexp.config.arguments import Override, label, short_texts
from pacexp.config.flags import CONFIG_NAME, key_of
from pacexp.config.jobs import JobMaker, snapshot_of
from pacexp.config.request import Request, kind_of
from pacexp.config.tournaments import with_all_games, with_entries
from pacexp.display.reports.courses import COURSES
from pacexp.engines.checks import playable_series
from pacexp.maze.series import read_series, series_hash
from pacexp.runs.folder import RunFolder
from pacexp.runs.job import Job
from pacexp.runs.keys import CHOICE_KEYS
from pacexp.runs.privacy import COPY, has_submissions
from pacexp.runs.schema import EXPERIMENT_VARIABLE
from pacexp.runs.study import Interval, Study

_MARK = " (rerun)"
_AS_IN_ITS_STUDY = ("note", "resume", "report", "tracking", "workers")


class Rerun:
    """`request` has the keys to change. Swept ones make a sweep, or a tuning, of a single run."""

    def __init__(self, folder: RunFolder, request: Request) -> None:
        first = stored.stored_study(folder, request.arguments)
        self._first, self._folder, self._request = first, folder, request
        self._kind = kind_of(request.overrides, first.kind)
        self._given = {override.key for override in request.overrides}
        self._fixed = [override for override in request.overrides if not override.is_swept]
        if first.kind == "tournament":  # its entries are in agents=, and agent= is warned of
            self._fixed = [override for override in self._fixed if override.key != "agent"]
        self._maker = JobMaker()
        self._still_swept = [key for key in first.swept if key not in self._given]
        self._check()
        self._keys = self._shared_keys()

    def study(self, agents: str | None) -> Study:
        """`agents` are other entries for a tournament."""
        first, kind, swept = self._first, self._kind, self._request.swept
        name = self._keys["name"] if "name" in self._given else self._name()
        space = _without(first.space, self._given)
        space |= studies.search_space(swept) if kind == "tuning" else {}
        if kind == "tuning" and not any(isinstance(span, Interval) for span in space.values()):
            raise PacexpError("that leaves no interval to tune; rerun one of its trials instead")
        jobs, refused = self._sweeps_jobs() if kind == "sweep" else (self._jobs(name), {})
        study = Study(
            kind,
            name,
            self._keys,
            jobs,
            command=stored.changed_command(first.command, self._request.overrides),
            typed={**first.typed, **studies.typed_keys(self._request.overrides)},
            swept=[*self._still_swept, *(override.key for override in swept)],
            refused=refused,
            space=space,
            download=first.download and str(self._folder.path / COPY),
            rerun_of=str(self._folder.path),
        )
        study = studies.checked(study if agents is None else self._with_entries(study, agents))
        _say_which_copies_play(study)
        return study

    def _check(self) -> None:
        kind, swept = self._first.kind, self._request.swept
        for key in self._given & {"resume", "experiment", CONFIG_NAME}:
            word = "--config-name" if key == CONFIG_NAME else f"{key}="
            raise PacexpError(f"rerun starts from the stored keys, so it takes no {word}; drop it")
        studies.check_may_be_swept(swept)
        if kind not in ("run", self._kind) or (kind == "tournament" and swept):
            raise PacexpError(f"a {kind} cannot be rerun like that; rerun one of its runs")
        if kind == "run" and "agent" not in self._given:
            if has_submissions(self._folder):
                raise PacexpError(
                    f"{self._folder.path} is a student's submission, which is confined only in its "
                    "tournament; rerun that, or add agent=PATH to play code that you trust"
                )
            plugin = self._first.first_job.agent.plugin
            if plugin.is_ours and not plugin.is_shipped:
                raise PacexpError(f"{self._folder.path} was played by hand; add agent=NAME")

    def _shared_keys(self) -> dict[str, Any]:
        """The first study's note stays behind, since it may speak of what is now changed."""
        keys: dict[str, Any] = self._first.keys | dict.fromkeys(["note", "resume", "workers"])
        keys["hydra"] = {}
        if os.environ.get(EXPERIMENT_VARIABLE):
            keys["tracking"] = keys["tracking"] | {"experiment": os.environ[EXPERIMENT_VARIABLE]}
        if self._kind == "run" and keys["report"] and COURSES[keys["report"]].needs_a_sweep:
            keys["report"] = None
        return stored.changed(keys, self._fixed, self._request)

    def _jobs(self, name: str) -> dict[str, Job]:
        """The entries of a tournament, or else the one job of a single run or a tuning."""
        jobs = {subfolder: self._job(job) for subfolder, job in self._first.jobs.items()}
        if self._kind == "tournament":
            return jobs
        return {"": dataclasses.replace(jobs[""], name=name, labels={})}

    def _sweeps_jobs(self) -> tuple[dict[str, Job], dict[str, str]]:
        """Each stored job with each new combination. Jobs that are now alike play only once."""
        swept, jobs, refused = self._request.swept, dict[str, Job](), dict[str, str]()
        before = self._first.jobs.values()
        kept = {tuple(map(job.labels.get, self._still_swept)): job for job in before}
        grid = studies.combinations(swept, times=len(kept))
        texts = {override.key: short_texts(override) for override in swept}
        for number, (job, own) in enumerate(itertools.product(kept.values(), grid)):
            labels = {key: text for key, text in job.labels.items() if key in self._still_swept}
            labels |= {override.key: texts[override.key][override.text] for override in own}
            name = studies.job_name(labels) or (label(self._fixed) if job.labels else job.name)
            try:
                again = self._job(job, own)
                jobs[str(number)] = dataclasses.replace(again, name=name, labels=labels)
            except PacexpError as error:
                refused[name] = str(error)
        return jobs, refused

    def _job(self, job: Job, own: Sequence[Override] = ()) -> Job:
        """A stored job, with the changes that all jobs get and with its `own`."""
        keys, changes = stored.keys_of(job, self._first), [*self._fixed, *own]
        agent = next((override.text for override in changes if override.key == "agent"), None)
        if agent and Path(agent.rpartition(".py:")[2]).stem != job.agent.plugin.name:
            # Another agent has other keys. A new version of the same one gets all of these.
            keys["agent"], keys["heuristic"] = {}, {"preset": "default"}
            if "budget" not in map(key_of, self._first.command):
                keys["budget"] = None
        keys = stored.changed(keys, changes, self._request)
        keys |= {key: self._keys[key] for key in _AS_IN_ITS_STUDY if key not in self._first.swept}
        if self._kind == "tournament":
            keys = with_all_games(keys)
        if agent:  # `agent=` means the agent as it is now
            return self._maker.remake(job, keys, self._maker.agent(keys["agent"]))
        again = self._maker.remake(stored.undamaged(job), keys)
        if job.agent.plugin.is_program and again.agent.snapshot.id == job.agent.snapshot.id:
            _check_is_the_same_program(job)
        return again

    def _with_entries(self, study: Study, agents: str) -> Study:
        shared = self._keys | {group: study.first_job.config[group] for group in ("engine", "maze")}

        def keys_with(own: Sequence[Override]) -> dict[str, Any]:
            return stored.changed(shared, own, self._request)

        return with_entries(study, agents, keys_with, self._request.composer, self._maker)

    def _name(self) -> str:
        """The first study's name with the changes, of which the swept ones lead."""
        first, swept = self._first, self._request.swept
        name, fixed = first.name.removesuffix(_MARK), {o.key: o for o in self._fixed}
        config, choices = first.first_job.config, []
        before = {group: config[group][CHOICE_KEYS[group]] for group in ("agent", "engine", "maze")}
        left_out = {override.key for override in swept}
        if first.kind == "run" and (
            name.startswith(" ".join(before.values())) or self._folder.manifest.parent
        ):
            name = name.removeprefix(" ".join(before.values()))
            now = {group: Path(fixed.pop(group).text).name for group in before if group in fixed}
            choices = list(_without(before | now, left_out).values())
            left_out |= before.keys()
        name = " ".join(word for word in name.split() if key_of(word) not in left_out)
        words = [label(swept), *choices, stored.changed_name(name, fixed.values())]
        return " ".join(filter(None, words)) + _MARK


def _check_is_the_same_program(job: Job) -> None:
    """A program that its keys name plays where it is, so the run's copy cannot stand in for it."""
    plugin, snapshot = job.agent.plugin, job.agent.snapshot
    if not snapshot.home and snapshot_of(plugin, job.config["agent"]).id != snapshot.id:
        raise PacexpError(
            "the program has changed, or is not found from this folder; copy its files from "
            f"{snapshot.folder} to where they were when it played, or add agent={plugin.name} to "
            "play it as it is now"
        )


def _say_which_copies_play(study: Study) -> None:
    """Tell the user of the agents and mazes that have changed since they were stored."""
    agents = {job.agent.plugin.name: job.agent.snapshot for job in study.jobs.values()}
    mazes = {job.config["maze"].get("path"): job for job in study.jobs.values()}
    for name in (name for name, snapshot in agents.items() if not snapshot.is_current()):
        messages.inform(f"Using the copy of agent {name} that is saved in the run.")
    for path, job in mazes.items():
        if path and not _has_the_mazes_of(job, Path(path)):
            name = job.config["maze"]["name"]
            messages.inform(f"Using the copy of maze {name} that is saved in the run.")


def _has_the_mazes_of(job: Job, path: Path) -> bool:
    with contextlib.suppress(PacexpError):
        series = playable_series(job.setup.rules, read_series(path))
        return series_hash(series) == job.setup.maze_hash
    return False


def _without(values: Mapping[str, Any], keys: Collection[str]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if key not in keys}
