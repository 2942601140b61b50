"""Makes the study that `resume=FOLDER` plays: the stored one, with the few keys that may change."""

import dataclasses
from collections.abc import Sequence
from pathlib import Path

from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.config import stored
from pacexp.config.arguments import Override
from pacexp.config.flags import in_quotes, key_of
from pacexp.config.jobs import JobMaker, snapshot_of
from pacexp.config.quoting import as_typed, exists, read_text
from pacexp.config.request import Request
from pacexp.config.studies import checked, typed_keys
from pacexp.config.tournaments import with_all_games
from pacexp.runs import upgrade
from pacexp.runs.changes import MAY_CHANGE
from pacexp.runs.folder import RunFolder, resume_command
from pacexp.runs.job import Job
from pacexp.runs.keys import is_incidental
from pacexp.runs.privacy import COPY
from pacexp.runs.recent import folder_given
from pacexp.runs.study import Study


def folder_to_resume(arguments: Sequence[str]) -> Path | None:
    """The folder that `resume=` names, which may be `last` or `previous`."""
    text = {key_of(word): word.partition("=")[2] for word in arguments}.get("resume", "")
    path = text if exists(text) else read_text(text)
    return folder_given(path) if path else None


def is_bare_resume(arguments: Sequence[str], folder: RunFolder) -> bool:
    """Whether the folder is to say what is played. If not, the arguments are a whole command."""
    others = [word for word in arguments if key_of(word) != "resume"]
    may_change = tuple(key for keys in MAY_CHANGE.values() for key in keys)
    if not all(is_incidental(key) or key.startswith(may_change) for key in map(key_of, others)):
        return False
    if folder.exists() and (study := folder.study()):
        whole = resume_command(study, *others)
        raise PacexpError(f"{folder.path} is part of a {study.manifest.kind}; go on with {whole}")
    return folder.exists()


def whole_command(folder: RunFolder, given: Sequence[str]) -> list[str]:
    """The arguments that resume a study of format 1: its first ones, and those `given` now."""
    experiment = as_typed(folder.manifest.config["tracking"]["experiment"])
    words = [*upgrade.first_command(folder.manifest), f"tracking.experiment={experiment}"]
    if not stored.origin_of(folder):
        words = stored.without_the_store(words, folder, given)
    if (folder.path / COPY).is_file() and not exists(read_text(words[0].partition("=")[2])):
        words[0] = f"agents={in_quotes(folder.path / COPY)}"
    return [*words, *given, f"resume={as_typed(str(folder.path))}"]


def resumed(folder: RunFolder, request: Request) -> Study:
    """`request` has the keys that came with `resume=FOLDER`."""
    study = stored.stored_study(folder, request.arguments)
    changes = [override for override in request.overrides if override.key != "resume"]
    _check_may_change(study, changes)
    keys = stored.changed(study.keys, changes, request)
    name = keys["name"] or study.name
    if study.kind == "run" and not keys["name"]:
        name = stored.changed_name(name, [given for given in changes if given.key == "games"])
    maker, jobs = JobMaker(), {}
    for subfolder, job in study.jobs.items():
        own = stored.changed(stored.keys_of(job, study), changes, request)
        if study.kind == "tournament":
            jobs[subfolder] = maker.remake(_entry_as_it_is_now(job), with_all_games(own))
            continue
        if study.kind == "run":
            job = dataclasses.replace(job, name=name)
        else:
            own["name"] = job.config["name"]
        again = maker.remake(stored.undamaged(job), own)
        jobs[subfolder] = dataclasses.replace(again, settings=job.settings)
    if study.download and not Path(study.download).exists():
        messages.warn_once(f"{study.download} is gone, so the tournament's copy of it plays")
        study = dataclasses.replace(study, download=str(folder.path / COPY))
    typed = {**study.typed, **typed_keys(changes)}
    if keys["games"] != "auto":
        typed.pop("max_games", None)
    command = stored.changed_command(study.command, changes)
    study = dataclasses.replace(
        study, name=name, keys=keys, jobs=jobs, typed=typed, command=command
    )
    return checked(study)


def _entry_as_it_is_now(job: Job) -> Job:
    """A tournament reads a user's agent again, if it is still there, to play an edited one anew."""
    plugin = job.agent.plugin
    is_there = plugin.path.exists() if plugin.path else plugin.module or plugin.is_program
    if plugin.is_ours or not is_there:
        return stored.undamaged(job)
    return job.with_snapshot(snapshot_of(plugin, job.config["agent"]))


def _check_may_change(study: Study, changes: Sequence[Override]) -> None:
    """A single run is not refused, but warns of the keys that it has no use for."""
    given, allowed = typed_keys(changes), MAY_CHANGE[study.kind]
    for key in given:
        if study.kind != "run" and not key.startswith(allowed):
            others = ", ".join(allowed).replace("tournament.", "tournament.*")
            raise PacexpError(f"a {study.kind} cannot go on with another {key}; it takes {others}")
        if key in study.swept:
            raise PacexpError(f"this sweep has swept {key}; drop that key, or start a new sweep")
    if any(override.is_swept for override in changes):
        raise PacexpError("a resume cannot sweep; give each key one value, or use `pacexp rerun`")
    is_a_race = given.get("games", study.keys["games"]) == "auto"
    if study.kind == "sweep" and "max_games" in given and not is_a_race:
        raise PacexpError("max_games is the limit of games=auto; add that, or give games=N")
