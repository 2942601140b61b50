"""The arguments that play a stored study anew, with the agents and mazes that it has played."""

import re
from collections.abc import Container, Sequence
from pathlib import Path

from pacexp.agents.discovery import is_path
from pacexp.base.errors import PacexpError
from pacexp.classroom.submissions.download import COPY
from pacexp.config.as_played import agent_as_played, maze_as_played
from pacexp.config.composer import Composer
from pacexp.config.entries import own_keys
from pacexp.config.flags import CONFIG_NAME, SEARCH_PATH, in_quotes, key_of
from pacexp.config.places import listed_folders, search_path_argument
from pacexp.config.recall import first_command, origin_of
from pacexp.config.schema import GROUPS
from pacexp.config.spelling import maze_keys, setting_arguments, typed
from pacexp.config.typed_text import exists, split_paths
from pacexp.display.reports.courses import course_of
from pacexp.runs.finished.labels import swept_values
from pacexp.runs.folder import AGENT, RunFolder
from pacexp.runs.keys import is_incidental, section_of

# The keys that come with the choice from a group, beside the group's own.
_COME_WITH = {"agent": ("heuristic", "budget"), "engine": ("maze", "ghosts")}
_PRESETS_AS_NOW = "Presets that not all of its runs shared are read as they are now."


class StoredCommand:
    def __init__(self, folder: RunFolder, given: Container[str], composer: Composer) -> None:
        """The `given` keys get new values, so their stored agents or mazes need not be whole."""
        self.warnings: list[str] = []
        self.notes: list[str] = []
        self._folder, self._manifest = folder, folder.manifest
        self._given, self._composer = given, composer

    def arguments(self) -> list[str]:
        """Of those with the same key, the last counts."""
        return self._of_run(self._folder) if self._manifest.kind == "run" else self._of_study()

    def _of_run(self, run: RunFolder) -> list[str]:
        config, arguments = run.manifest.config, []
        if "agent" not in self._given:
            if config["agent"]["plugin"] == "human":
                raise PacexpError(f"{run.path} was played by hand; add agent=NAME")
            arguments.append(f"agent={_as_value(agent_as_played(run, self.notes))}")
        if config["heuristic"].get("preset") in self._composer.options("heuristic"):
            arguments.append(f"heuristic={config['heuristic']['preset']}")  # for its name alone
        arguments += self._maze(run) + setting_arguments(config)
        if course_of([run.manifest]).needs_a_sweep:
            return [argument for argument in arguments if key_of(argument) != "report"]
        return arguments

    def _maze(self, run: RunFolder) -> list[str]:
        if "maze" in self._given or "maze.path" in self._given:
            return []
        path = maze_as_played(run, self.notes)
        return [f"maze={_as_value(path)}"] if path else maze_keys(run.manifest.config)

    def _of_study(self) -> list[str]:
        manifest, config = self._manifest, self._manifest.config
        jobs = [job for job in self._folder.jobs() if job.is_readable()]
        if manifest.kind == "tuning":
            jobs = [job for job in jobs if job.manifest.name.startswith("trial ")]
        if not jobs:
            raise PacexpError(f"{self._folder.path} holds no run yet; finish it with resume=FOLDER")
        first = first_command(self._folder, self.warnings)
        if manifest.kind == "tournament":
            shared = [*self._maze(jobs[0]), *setting_arguments(config)]
            limits = typed(config["tournament"], config["tournament"], "tournament.")
            if config["tournament"].get("game_seconds", True) is None:
                limits.append("tournament.game_seconds=null")
            return [*self._as_typed(first, ["agent"]), *shared, *limits, *self._entries(jobs)]
        swept = manifest.swept or []
        groups = [key for key in swept if key in GROUPS]
        arguments = [self._swept(key, first, jobs) for key in swept]
        others = [*self._as_typed(first, groups), *self._shared(jobs, groups)]
        others += typed(config, ("report", "metric", "max_games"))
        others += typed(config.get("tune", {}), config.get("tune", {}), "tune.")
        most = max(job.manifest.config["games"] for job in jobs)  # some may have been stopped early
        others.append(f"games={'auto' if config.get('games') == 'auto' else most}")
        return arguments + [argument for argument in others if key_of(argument) not in swept]

    def _shared(self, jobs: Sequence[RunFolder], swept_groups: Sequence[str]) -> list[str]:
        """What all jobs have played alike, whichever option of the swept groups they had."""
        if "experiment" in swept_groups:
            return []
        first, *others = (setting_arguments(job.manifest.config) for job in jobs)
        unlike = set(first) - set(first).intersection(*others)
        shared = [argument for argument in self._of_run(jobs[0]) if argument not in unlike]
        left_out = _with_companions(swept_groups)
        return [argument for argument in shared if section_of(key_of(argument)) not in left_out]

    def _as_typed(self, first: Sequence[str], groups: Sequence[str]) -> list[str]:
        """Where the jobs differ in a group, its keys are those of the first command."""
        sections = _with_companions(groups)
        if set(groups) <= {"maze"}:
            return [a for a in first if groups and key_of(a).startswith("maze.")]
        if "experiment" in groups:
            sections = {section_of(key_of(a)) for a in first if not is_incidental(key_of(a))}
        kept = [a for a in first if section_of(key_of(a)) in (*sections, "experiment")]
        kept += [a for a in first if a.startswith("~") or key_of(a) == CONFIG_NAME]
        if {*groups, *map(key_of, kept)} & {"heuristic", "experiment", CONFIG_NAME}:
            self.notes.append(_PRESETS_AS_NOW)
        home = origin_of(self._folder) or Path.cwd()
        listed = "".join(a.partition("=")[2] for a in first if key_of(a) == SEARCH_PATH)
        folders = [home / "conf"] if home != Path.cwd() and (home / "conf").is_dir() else []
        if folders := folders + listed_folders(listed, home):
            kept.append(search_path_argument(folders))
        return kept

    def _swept(self, key: str, first: Sequence[str], jobs: Sequence[RunFolder]) -> str:
        """The first command has an interval's tags, which 0.1.0 did not store."""
        stored = f"{key}={self._manifest.config[key]}"
        if key not in ("agent", "maze", "maze.path") or key in self._given:
            is_early = self._manifest.command is None
            return next((a for a in first if is_early and key_of(a) == key), stored)
        values = split_paths(self._manifest.config[key])
        return f"{key}={','.join(_as_value(self._as_played(key, v, jobs)) for v in values)}"

    def _as_played(self, key: str, value: str, jobs: Sequence[RunFolder]) -> str:
        """One of the swept agents or mazes."""
        swept = self._manifest.swept or []
        job_of = {str(swept_values(job.manifest, swept)[key]): job for job in jobs}
        names = (value, Path(value).name, Path(value).stem)
        if not (job := next((job_of[name] for name in names if name in job_of), None)):
            path = (origin_of(self._folder) or Path.cwd()) / value
            return str(path) if is_path(value) and exists(str(path)) else value
        if key != "agent":
            return maze_as_played(job, self.notes) or value
        if job.manifest.config["agent"]["plugin"] in names:
            return agent_as_played(job, self.notes)
        self.notes.append(_PRESETS_AS_NOW)
        return value

    def _entries(self, entries: Sequence[RunFolder]) -> list[str]:
        if "agents" in self._given:
            return []
        if (self._folder.path / COPY).is_file():
            return [f"agents={in_quotes(self._folder.path / COPY)}"]
        listed = []
        for entry in sorted(entries, key=lambda entry: entry.manifest.name):
            name = entry.manifest.name
            if not (entry.path / AGENT).is_dir():
                self.warnings.append(f"entry {name} never loaded, and is left out: it has no copy")
                continue
            agent, preset = agent_as_played(entry, self.notes), name.partition(" ")[0]
            is_a_preset = agent != preset and not (is_path(agent) or is_path(preset))
            if is_a_preset or "heuristic" in map(key_of, own_keys(name)):
                self.notes.append(_PRESETS_AS_NOW)
            if is_a_preset:
                agent = preset
            listed.append(in_quotes(":".join([agent, *own_keys(name)])))
        return [f"agents=[{','.join(listed)}]"]


def _with_companions(groups: Sequence[str]) -> set[str]:
    return {section for group in groups for section in (group, *_COME_WITH.get(group, ()))}


def _as_value(text: str) -> str:
    return text if re.fullmatch(r"[\w./-]+", text) else in_quotes(text)
