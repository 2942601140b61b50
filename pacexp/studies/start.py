"""Starts the study that a command's arguments ask for: a new one, a resume or a rerun."""

import dataclasses
import os
from collections.abc import Sequence
from pathlib import Path

from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.config.agent_keys import typed_agent_keys
from pacexp.config.flags import key_of
from pacexp.config.jobs import JobMaker
from pacexp.config.request import Request, read_request, read_single
from pacexp.config.rerun import Rerun
from pacexp.config.resume import resumed
from pacexp.config.stored import stored_agents
from pacexp.config.studies import make_study
from pacexp.config.tournaments import make_tournament, split_off_agents
from pacexp.config.unused import refuse_unused_metric, warn_of_unused_keys
from pacexp.display.fitting import wrapped
from pacexp.display.reports.sentences.play_on import resume_command
from pacexp.runs import upgrade
from pacexp.runs.folder import RunFolder
from pacexp.runs.manifest import Kind
from pacexp.runs.recent import folder_given
from pacexp.runs.study import Study
from pacexp.studies import again
from pacexp.studies.command import command, in_the_environment
from pacexp.studies.loop import Finished, play_study
from pacexp.studies.runner import Runner
from pacexp.studies.single import SingleRun


def run_study(arguments: Sequence[str], kind: Kind | None = None) -> Finished:
    """Play the study that the arguments ask for. If no `kind` is given, they decide it."""
    arguments = again.with_last_found(arguments)
    if folder := again.folder_to_resume(arguments):
        return _resume(folder, arguments)
    return _start(arguments, kind)


def _start(arguments: Sequence[str], kind: Kind | None, keeps_agents: bool = False) -> Finished:
    """Make a `Study` from the arguments, and play it.

    A whole command may be repeated with `resume=FOLDER`. Shipped agents then play from their stored
    copies, and with `keeps_agents` the user's agents do so too.
    """
    with command():
        if kind == "tournament":
            agents, keys = split_off_agents(arguments)
            request = read_single(keys, kind)
        else:
            request = read_request(arguments, kind)
        folder = folder_for(request)
        maker = JobMaker(stored_agents(folder, only_ours=not keeps_agents))
        with in_the_environment(request.keys()["hydra"]["env_set"]):
            if kind == "tournament":
                study = make_tournament(agents, request, maker)
            else:
                study = make_study(request, maker)
        return _play(study, folder, request)


def _play(study: Study, folder: RunFolder, request: Request) -> Finished:
    # A study that has begun goes on, also if an earlier release let it begin with a useless key.
    typed = [] if folder.exists() else typed_agent_keys(request, study)
    if study.kind == "run" or not folder.exists():
        refuse_unused_metric(request, study.kind)
    warn_of_unused_keys(request, study.kind, folder.path, study.is_a_race)
    with in_the_environment(study.keys["hydra"].get("env_set", {})):
        uri = request.tracking_uri or study.root.tracking.uri
        return play_study(_runner_class(study.kind)(study, folder, uri, typed))


def _runner_class(kind: Kind) -> type[Runner]:
    """The class that plays this kind of study. A single run does without the others' imports."""
    if kind == "run":
        return SingleRun
    from pacexp.studies import sweep, tournament, tuning

    kinds = {"sweep": sweep.Sweep, "tuning": tuning.Tuning, "tournament": tournament.Tournament}
    return kinds[kind]


def folder_for(request: Request) -> RunFolder:
    """The folder that a whole command is to play into: a new one, or the one that it resumes."""
    folder, resumes = RunFolder(request.folder()), request.config.root.resume
    if resumes and os.path.isdir(folder.path) and not folder.exists():
        raise PacexpError(
            f"{folder.path} is no run folder, or its run stopped before anything was played; "
            "give one that holds run.json, or start again without resume="
        )
    if resumes and (found := folder.manifest.kind) != request.kind:
        raise PacexpError(
            f"{folder.path} holds a {found}, not a {request.kind}; "
            f"go on with {resume_command(folder)}"
        )
    if not resumes and folder.exists():
        raise PacexpError(
            f"{folder.path} already holds a run; choose another folder, "
            f"or go on with {resume_command(folder)}"
        )
    if not resumes:
        folder.check_is_free()
    return folder


def _resume(folder: RunFolder, arguments: Sequence[str]) -> Finished:
    """A study goes on in the working folder in which it began, where its MLflow store is."""
    manifest, home = folder.manifest, again.origin_of(folder) or Path.cwd()
    is_elsewhere = home != Path.cwd()
    if is_elsewhere:
        messages.inform(f"Going on from {home}, where it was started.")
    with messages.working_in(home):
        if upgrade.needs_its_command(manifest):
            words = again.whole_command(folder, arguments)
            finished = _start(words, manifest.kind, keeps_agents=manifest.kind != "tournament")
        else:
            with command():
                request = Request.of_changes(arguments, manifest.kind)
                study = again.study_in(folder, arguments)
                finished = _play(resumed(study, request, folder), folder, request)

    def wait_there() -> str | None:
        with messages.working_in(home):
            return finished.wait_for_mlflow()

    return dataclasses.replace(finished, wait_for_mlflow=wait_there) if is_elsewhere else finished


def rerun_study(arguments: Sequence[str]) -> Finished:
    """`arguments` are a study's folder, and the keys to change."""
    folders = [word for word in arguments if "=" not in word or os.path.isdir(word)]
    if len(folders) != 1:
        raise PacexpError(
            "rerun takes one folder, or last, and any keys: pacexp rerun last games=5"
        )
    first = RunFolder(folder_given(folders[0]))
    words = [word for word in arguments if word not in folders]
    agents, words = split_off_agents(words) if "agents" in map(key_of, words) else (None, words)
    with command():
        request = Request.of_changes(words)
        study = Rerun(again.study_in(first, words), first, request).study(agents)
        again.say_which_copies_play(study)
        request = dataclasses.replace(request, kind=study.kind)
        finished = _play(study, folder_for(request), request)
    verdict = again.compared(first, RunFolder(finished.result.folder), words)
    text = "\n\n".join(filter(None, [finished.summary.text, wrapped(verdict)]))
    return dataclasses.replace(finished, summary=finished.summary._replace(text=text))
