"""Reads a tournament's `agents=`: a class's download or its folder, or a list."""

import dataclasses
import os
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pacexp.agents.discovery import Plugin
from pacexp.agents.factory import AgentSpec
from pacexp.agents.programs import java
from pacexp.agents.programs.classpath import Classpath
from pacexp.agents.programs.jdk import find_jdk
from pacexp.base.errors import PacexpError, first_few
from pacexp.classroom.submissions.download import Download
from pacexp.classroom.submissions.submission import Submission
from pacexp.config.composer import Config
from pacexp.config.overrides import Override, last_wins
from pacexp.config.plan import Plan, chosen_plugin, java_classpath, make_plan, read_agent
from pacexp.config.request import Request
from pacexp.config.typed_text import filled_in, split_paths
from pacexp.runs.keys import flattened

MAX_ENTRIES = 500

_BEFORE_A_KEY = re.compile(r"[:\s]+(?=[\w.]+=)")


class Entrant(NamedTuple):
    name: str
    plugin: Plugin
    """A submission's is known only once it is unpacked."""
    config: Config
    """Has the entry's own budget, weights and `agent.*` keys."""
    submission: Submission | None = None


class Roster:
    """All who are to play, and the games that they share. `close` it after use."""

    def __init__(self, text: str, request: Request) -> None:
        """`request` has the overrides that all entries share."""
        text = filled_in(text)
        self._shared = request.config.section("agent")
        self.download = _download(text)
        if self.download:
            found = self.download.submissions
            self.entrants = [Entrant(s.name, Plugin(s.name), request.config, s) for s in found]
        else:
            self.entrants = _listed(text, request)
        _check_names(text, self.entrants)
        self.classpath = self._find_classpath()
        self.plan = make_plan(request.config, self.classpath)
        self._plans = {entrant.name: self._plan_of(entrant) for entrant in self.entrants}
        if self.classpath:
            find_jdk(self.classpath.java_version)  # or each student would be blamed for its lack

    def close(self) -> None:
        if self.download:
            self.download.close()

    @property
    def has_submissions(self) -> bool:
        """Whether the agents are other people's. Those of ./plugins are the user's own."""
        return self.download is not None and self.download.path != Path("plugins").resolve()

    @property
    def controller(self) -> str | None:
        return self._shared.get("controller")

    def plan_of(self, entrant: Entrant) -> Plan:
        return self._plans[entrant.name]

    def spec(self, entrant: Entrant, plugin: Plugin) -> AgentSpec:
        """Of the shared `agent.*` keys, Java's are for Java agents, and the others for the rest."""
        spec = read_agent(entrant.config, plugin)
        is_java, keys = plugin.kind == "java", dict(spec.parameters)
        if self.classpath or is_java:
            foreign = [key for key in self._shared if (key in java.KEYS) != is_java]
            keys = {k: v for k, v in keys.items() if k not in foreign or v != self._shared[k]}
        if entrant.submission and "classpath" in keys:  # it plays in another folder
            keys["classpath"] = str(self.classpath)
        return dataclasses.replace(spec, parameters=keys)

    def remarks(self, in_java: Sequence[str]) -> list[str]:
        """What the lecturer should know of a download, given the names of its Java entries."""
        remarks = []
        if self.download and self.download.left_out:
            remarks.append(f"Left out, as nobody's: {first_few(self.download.left_out, 10)}.")
        if self.download and in_java and not self.classpath:
            remarks.append(
                f"In Java, and so not played: {first_few(in_java, 5)}; {java.NO_CLASSPATH}."
            )
        return remarks

    def _find_classpath(self) -> Classpath | None:
        if self.download:
            return Classpath.in_keys(self._shared)
        own = [java_classpath(e.config) for e in self.entrants if e.plugin.kind == "java"]
        if None in own:
            raise PacexpError(java.NO_CLASSPATH)
        return own[0] if own else None

    def _plan_of(self, entrant: Entrant) -> Plan:
        """An entry's own preset can set any key."""
        if entrant.submission:
            return self.plan
        plan = make_plan(entrant.config, java_classpath(entrant.config) or self.classpath)
        own, shared = flattened(plan.resolved()), flattened(self.plan.resolved())
        for key in sorted((own.keys() | shared.keys()) - {"budget"}):
            if own.get(key) != shared.get(key):
                raise PacexpError(
                    f"a preset of entry {entrant.name!r} sets {key}, which must be the same for "
                    "all entries; set it outside agents=[...]"
                )
        return plan


def own_keys(name: str) -> list[str]:
    """Those in the name of a listed entry."""
    return _BEFORE_A_KEY.split(name)[1:]


def _download(text: str) -> Download | None:
    first, *others = split_paths(text)
    path = Path(os.path.expanduser(first))
    is_zip = path.suffix.lower() == ".zip"
    if not text or others or not (os.path.isdir(path) or is_zip):
        return None
    if not path.exists():
        raise PacexpError(f"no download at {path}; check the path")
    return Download(path)


def _check_names(text: str, entrants: Sequence[Entrant]) -> None:
    if not 2 <= len(entrants) <= MAX_ENTRIES:
        raise PacexpError(f"agents={text} gives {len(entrants)} entries; give 2 to {MAX_ENTRIES}")
    for name, count in Counter(entrant.name for entrant in entrants).items():
        if count > 1:
            raise PacexpError(f"entry {name!r} is there twice; drop one, or give it other settings")


def _listed(text: str, request: Request) -> list[Entrant]:
    """Entries whose short names are alike are named as they were written."""
    if text.startswith("[") and text.endswith("]"):
        text = text[1:-1]
    # Drop the spaces after commas, but not inside a quoted entry.
    text = re.sub(r"((?:^|(?<=,))'(?:\\.|[^'])*')|,\s+", lambda found: found[1] or ",", text)
    words = [word.strip() for word in split_paths(text) if word.strip()]
    entrants = [_entrant(word, request) for word in words]
    alike = Counter(entrant.name for entrant in entrants)
    return [
        entrant._replace(name=word) if alike[entrant.name] > 1 else entrant
        for word, entrant in zip(words, entrants, strict=True)
    ]


def _entrant(word: str, request: Request) -> Entrant:
    """An agent, and maybe overrides of its own after colons or spaces."""
    agent, *arguments = [word] if os.path.exists(word) else _BEFORE_A_KEY.split(word)
    composer = request.composer
    own = composer.parse_single(arguments)
    for override in own:
        if override.section not in ("agent", "heuristic", "budget") or override.key == "agent":
            raise PacexpError(
                f"{override.key} must be the same for all entries; set it outside agents=[...]"
            )
    config = composer.compose(last_wins([*request.overrides, Override("agent", (agent,)), *own]))
    plugin = chosen_plugin(config)
    name = agent if agent in composer.options("agent") else plugin.name
    return Entrant(" ".join([name, *arguments]), plugin, config)
