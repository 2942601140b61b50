"""Starts the study that a command's arguments ask for: a new one, a resume or a rerun."""

import contextlib
import dataclasses
import os
from collections.abc import Sequence
from pathlib import Path
from pkgutil import resolve_name

from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.config import resume
from pacexp.config.flags import key_of
from pacexp.config.jobs import JobMaker
from pacexp.config.quoting import as_typed
from pacexp.config.request import Request, read_request, read_single
from pacexp.config.rerun import Rerun
from pacexp.config.stored import origin_of, stored_agents
from pacexp.config.studies import make_study
from pacexp.config.tournaments import make_tournament, split_off_agents
from pacexp.config.unused import check_keys
from pacexp.display.text import counted, wrapped
from pacexp.runs import upgrade
from pacexp.runs.folder import RunFolder, resume_command
from pacexp.runs.keys import is_incidental
from pacexp.runs.manifest import Kind
from pacexp.runs.recent import folder_given
from pacexp.runs.study import Study
from pacexp.studies.command import command, in_the_environment
from pacexp.studies.loop import Finished, Players, play_study

# A class is imported only when it is needed, so a single run does without the others' imports.
_RUNNERS = {
    "run": "pacexp.studies.single:SingleRun",
    "sweep": "pacexp.studies.sweep:Sweep",
    "tuning": "pacexp.studies.tuning:Tuning",
    "tournament": "pacexp.studies.tournament:Tournament",
}
_ENDING = ("score", "level", "lives", "ticks", "outcome")


def run_study(arguments: Sequence[str], kind: Kind | None = None) -> Finished:
    """Play the study that the arguments ask for. If no `kind` is given, they decide it."""
    if path := resume.folder_to_resume(arguments):
        # `last` is looked up only once, since another run may start meanwhile.
        arguments = [*arguments, f"resume={as_typed(str(path))}"]
        if resume.is_bare_resume(arguments, folder := RunFolder(path)):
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
        return play(study, folder, request)


def play(
    study: Study, folder: RunFolder, request: Request, players: Players | None = None
) -> Finished:
    typed = check_keys(request, study.kind, study, folder)
    with in_the_environment(study.keys["hydra"].get("env_set", {})):
        uri = request.tracking_uri or study.root.tracking.uri
        runner = resolve_name(_RUNNERS[study.kind])(study, folder, uri, typed)
        return play_study(runner, players)


def folder_for(request: Request) -> RunFolder:
    """The folder that a whole command is to play into: a new one, or the one that it resumes."""
    folder, resumes = RunFolder(request.folder()), request.config.root.resume
    if not resumes:
        if folder.exists():
            raise PacexpError(
                f"{folder.path} already holds a run; choose another folder, "
                f"or go on with {resume_command(folder)}"
            )
        folder.check_is_free()
    elif os.path.isdir(folder.path) and not folder.exists():
        raise PacexpError(
            f"{folder.path} is no run folder, or its run stopped before anything was played; "
            "give one that holds run.json, or start again without resume="
        )
    elif folder.manifest.kind != request.kind:
        raise PacexpError(
            f"{folder.path} holds a {folder.manifest.kind}, not a {request.kind}; "
            f"go on with {resume_command(folder)}"
        )
    return folder


def _resume(folder: RunFolder, arguments: Sequence[str]) -> Finished:
    """A study goes on in the working folder in which it began, where its MLflow store is."""
    manifest, home = folder.manifest, origin_of(folder) or Path.cwd()
    if home != Path.cwd():
        messages.inform(f"Going on from {home}, where it was started.")
    with messages.working_in(home):
        if upgrade.needs_its_command(manifest):
            words = resume.whole_command(folder, arguments)
            finished = _start(words, manifest.kind, keeps_agents=manifest.kind != "tournament")
        else:
            with command():
                request = Request.of(arguments, manifest.kind)
                finished = play(resume.resumed(folder, request), folder, request)

    def wait_there() -> str | None:
        with messages.working_in(home):
            return finished.wait_for_mlflow()

    return dataclasses.replace(finished, wait_for_mlflow=wait_there)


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
        request = Request.of(words)
        study = Rerun(first, request).study(agents)
        request = dataclasses.replace(request, kind=study.kind)
        finished = play(study, folder_for(request), request)
    if not all(map(is_incidental, request.given_keys)):
        return finished
    verdict = _compare_results(first, RunFolder(finished.result.folder))
    text = "\n\n".join(filter(None, [finished.summary.text, wrapped(verdict)]))
    return dataclasses.replace(finished, summary=finished.summary._replace(text=text))


def _compare_results(first: RunFolder, again: RunFolder) -> str:
    """A sentence that says whether a rerun's games ended as the first ones did."""
    before, now = _endings(first), _endings(again)
    ended = {job.manifest.name for job in again.jobs() if job.is_finished()} | {""}
    # A job may have stopped earlier than at first. If it has failed, its games count as different.
    games = [(name, seed) for name, seed in before if (name, seed) in now or name not in ended]
    where, total = messages.relative_path(first.path), counted(len(games), "game")
    if different := sum(before[game] != now.get(game) for game in games):
        return (
            f"The results differ from those in {where}, in {different:,} of {total}. "
            "The agent may read the clock, or a file that is not kept with it."
        )
    return f"The results are the same as in {where}, in all {total}." if games else ""


def _endings(study: RunFolder) -> dict[tuple[str, int], list[object]]:
    """How each game ended, by its job's name and its seed."""
    endings: dict[tuple[str, int], list[object]] = {}
    for run in study.jobs() or [study]:
        with contextlib.suppress(PacexpError):
            name = run.manifest.name if run is not study else ""
            endings |= {(name, row["seed"]): [row[c] for c in _ENDING] for row in run.games.table()}
    return endings
