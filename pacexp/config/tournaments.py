"""Makes the `Study` of a tournament, whose `agents=` is a list or a class's download."""

import contextlib
import dataclasses
import os
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from pacexp.agents.discovery import Plugin
from pacexp.agents.programs import java
from pacexp.agents.programs.classpath import Classpath
from pacexp.agents.snapshot import Snapshot
from pacexp.base.errors import PacexpError
from pacexp.classroom.entry import check_names, entry_folder_name
from pacexp.classroom.submissions.download import Download
from pacexp.config.arguments import Override, refuse_sweeps
from pacexp.config.compose import Composer
from pacexp.config.jobs import JobMaker
from pacexp.config.quoting import filled_in, split_paths
from pacexp.config.request import Request
from pacexp.runs.job import Job
from pacexp.runs.keys import flattened
from pacexp.runs.schema import read_root
from pacexp.runs.study import Study

AGENTS = "agents="
_BEFORE_A_KEY = re.compile(r"[:\s]+(?=[\w.]+=)")
KeysWith = Callable[[Sequence[Override]], dict[str, Any]]
"""Gives the keys that all entries share, with an entry's own overrides on top."""
NOBODY = Plugin(""), Snapshot(Path(), Path(), "", {}, {})
"""The agent of the job that stands for all of a download's submissions."""


def split_off_agents(arguments: Sequence[str]) -> tuple[str, list[str]]:
    """Return the text after `agents=`, and the other arguments."""
    lists = [word.removeprefix(AGENTS) for word in arguments if word.startswith(AGENTS)]
    if not lists:
        raise PacexpError(
            'who plays? add "agents=[NAME,NAME,...]", agents=FOLDER or agents=FILE.zip'
        )
    return lists[-1], [word for word in arguments if not word.startswith(AGENTS)]


def make_tournament(agents: str, request: Request, maker: JobMaker) -> Study:
    """`request` has the keys that all entries share."""

    def keys_with(own: Sequence[Override]) -> dict[str, Any]:
        return request.config_with(own).keys

    study = Study("tournament", "", request.keys(), {}, [AGENTS + agents, *request.command])
    study = with_entries(study, agents, keys_with, request.composer, maker)
    job, count = study.first_job, len(study.jobs)
    if study.download:
        with contextlib.closing(Download(Path(study.download))) as download:
            count = len(download.submissions)
    name = f"tournament of {count} on {job.setup.rules.name} {job.config['maze']['name']}"
    if (experiment := request.config.choice("experiment")) != "None":
        name = f"{experiment} {name}"
    return dataclasses.replace(study, name=study.root.name or name)


def with_entries(
    study: Study, agents: str, keys_with: KeysWith, composer: Composer, maker: JobMaker
) -> Study:
    """`agents` is the text after `agents=`."""
    text, shared = filled_in(agents), with_all_games(keys_with([]))
    if download := _download(text):
        classpath = Classpath.in_keys(shared["agent"])
        jobs = {"": maker.make(shared, "", agent=NOBODY, classpath=classpath)}
    else:
        jobs = _listed(text, keys_with, composer, maker)
    return dataclasses.replace(study, jobs=jobs, download=download)


def with_all_games(keys: Mapping[str, Any]) -> dict[str, Any]:
    """Return an entry's keys, with `games` set to the most that it may have to play."""
    root = read_root(keys)
    if root.games == "auto":
        raise PacexpError("a tournament always stops early; drop games=auto, or give a limit")
    games = len(root.game_seeds(keys["engine"]["name"], root.tournament.max_games))
    if games < 2:
        raise PacexpError("one game shows no difference; set games to at least 2")
    return {**keys, "games": games}


def for_its_language(
    keys: Mapping[str, Any], shared: Mapping[str, Any], is_java: bool
) -> dict[str, Any]:
    """Drop the shared `agent.*` keys that are for Java from other agents, and the other way."""
    foreign = [key for key in shared if key != "plugin" and (key in java.KEYS) != is_java]
    return {key: value for key, value in keys.items() if key not in foreign or value != shared[key]}


def _download(text: str) -> str | None:
    first, *others = split_paths(text)
    path = Path(os.path.expanduser(first))
    if not text or others or not (os.path.isdir(path) or path.suffix.lower() == ".zip"):
        return None
    if not path.exists():
        raise PacexpError(f"no download at {path}; check the path")
    return str(path.resolve())


def _listed(text: str, keys_with: KeysWith, composer: Composer, maker: JobMaker) -> dict[str, Job]:
    """Make the jobs, by their subfolders. Entries whose names would clash are named as typed."""
    inner = text[1:-1] if text.startswith("[") and text.endswith("]") else text
    # Drop the spaces after commas, but not inside a quoted entry.
    inner = re.sub(r"((?:^|(?<=,))'(?:\\.|[^'])*')|,\s+", lambda found: found[1] or ",", inner)
    words = [word.strip() for word in split_paths(inner) if word.strip()]
    named = [_name_and_keys(word, keys_with, composer, maker) for word in words]
    alike = Counter(name for name, *_ in named)
    names = [
        word if alike[name] > 1 else name for word, (name, *_) in zip(words, named, strict=True)
    ]
    check_names(text, names)
    in_java = [
        keys["agent"] for _, keys, _ in named if maker.agent(keys["agent"])[0].kind == "java"
    ]
    classpaths = [*map(Classpath.in_keys, in_java)]
    if None in classpaths:
        raise PacexpError(java.NO_CLASSPATH)
    shared, classpath = with_all_games(keys_with([])), next(iter(classpaths), None)
    usual, jobs = maker.make(shared, "", agent=NOBODY, classpath=classpath), {}
    for name, (_, keys, labels) in zip(names, named, strict=True):
        agent, own = maker.agent(keys["agent"]), keys["agent"]
        if in_java:
            keys["agent"] = for_its_language(own, shared["agent"], own in in_java)
        own_classpath = Classpath.in_keys(own) if own in in_java else classpath
        job = maker.make(with_all_games(keys), name, labels, agent, own_classpath)
        _check_plays_the_same_games(job, usual)
        jobs[entry_folder_name(name)] = job
    return jobs


def _name_and_keys(
    word: str, keys_with: KeysWith, composer: Composer, maker: JobMaker
) -> tuple[str, dict[str, Any], dict[str, str]]:
    """Read one entry of a tournament: an agent, then any overrides after colons or spaces."""
    agent, *arguments = [word] if os.path.exists(word) else _BEFORE_A_KEY.split(word)
    own = composer.parse(arguments)
    refuse_sweeps(own)
    for override in own:
        if override.section not in ("agent", "heuristic", "budget") or override.key == "agent":
            raise PacexpError(
                f"{override.key} must be the same for all entries; set it outside the agents' list"
            )
    keys = keys_with([Override("agent", (agent,)), *own])
    name = agent if agent in composer.options("agent") else maker.agent(keys["agent"])[0].name
    return " ".join([name, *arguments]), keys, {override.key: override.text for override in own}


def _check_plays_the_same_games(entry: Job, usual: Job) -> None:
    """An entry's own preset can set any key."""
    own, shared = flattened(entry.config), flattened(usual.config)
    for key in sorted(own.keys() | shared.keys()):
        if not key.startswith(("agent", "heuristic", "budget")) and own.get(key) != shared.get(key):
            raise PacexpError(
                f"a preset of entry {entry.name!r} sets {key}, which must be the same for "
                "all entries; set it outside the agents' list"
            )
