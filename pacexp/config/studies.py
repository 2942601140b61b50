"""Makes the `Study` that a request asks for: a single run, a sweep or a tuning."""

import dataclasses
import itertools
import math
import re
from collections.abc import Iterable, Mapping, Sequence

from pacexp.base import files, messages
from pacexp.base.errors import PacexpError
from pacexp.config.arguments import MAX_JOBS, Override, label, short_texts
from pacexp.config.compose import Config
from pacexp.config.jobs import Agent, JobMaker
from pacexp.config.request import Request, swept_by_presets
from pacexp.display.reports.courses import COURSES
from pacexp.play import workers
from pacexp.runs.job import Job
from pacexp.runs.keys import is_incidental
from pacexp.runs.schema import STUDY_KEYS
from pacexp.runs.study import Choices, Interval, Study

Combination = tuple[Override, ...]
_IN_THE_NAME_ALREADY = ("agent", "engine", "maze", "maze.path")
_TUNABLE = ("heuristic.", "agent.", "engine.", "budget")
_WIDEST = 10**15


def make_study(request: Request, maker: JobMaker, agent: Agent | None = None) -> Study:
    """A single run plays `agent`, if that is given, in place of the one that its keys name."""
    check_may_be_swept(request.swept)
    keys, name = request.keys(), request.config.root.name
    if request.kind == "run":
        job = maker.make(request.config.keys, "", agent=agent)
        job = dataclasses.replace(job, name=name or _run_name(job, request.overrides))
        return checked(Study("run", job.name, keys, {"": job}, request.command))
    if request.kind == "tuning":
        jobs, refused = {"": maker.make(request.config.keys, "default")}, dict[str, str]()
    else:
        request, grid = _fitted_to_the_agents(request, maker)
        jobs, refused = _sweeps_jobs(request, grid, maker)
    ordered = [*request.swept, *(o for o in request.overrides if not o.is_swept)]
    name = name or _study_name(request, ordered)
    swept = [override.key for override in request.swept]
    space = search_space(request.swept) if request.kind == "tuning" else {}
    typed, command = typed_keys(ordered), request.command
    return checked(Study(request.kind, name, keys, jobs, command, typed, swept, refused, space))


def of_one_game(request: Request) -> Request:
    """Cut the request down to one game, for the commands that show it on the screen."""
    if request.config.root.games not in (None, 1):
        raise PacexpError("this command shows one game; drop games= and choose it with seed=")
    return dataclasses.replace(request, config=Config(request.config.raw | {"games": 1}))


def checked(study: Study) -> Study:
    """Refuse a study whose keys do not fit its kind."""
    root = study.root
    if not study.jobs:
        raise PacexpError(next(iter(study.refused.values())))
    if root.games == "auto" and study.kind != "sweep":
        raise PacexpError(
            f"games=auto plays a sweep until its best job is proven, and this is a {study.kind}; "
            "give a number of games, or sweep a key as in budget=10,100"
        )
    if study.kind == "tuning":
        fresh = range(root.tune.check_seed, root.tune.check_seed + root.tune.check_games)
        if any(seed in fresh for seed in study.first_job.setup.seeds):
            raise PacexpError("tuning would see the seeds that judge it; raise tune.check_seed")
        if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_-]{0,60}", root.tune.preset):
            raise PacexpError("tune.preset must be a plain name; use letters, digits, - and _")
    return study


def check_may_be_swept(swept: Iterable[Override]) -> None:
    for override in swept:
        is_auto = override.key == "games" and "auto" in override.values
        if override.section in ("hydra", "tracking", *STUDY_KEYS) or is_auto:
            raise PacexpError(f"{override.key} cannot be swept; give it one value")


def combinations(swept: Sequence[Override], times: int = 1) -> list[Combination]:
    if times * math.prod(len(override.values) for override in swept) > MAX_JOBS:
        raise PacexpError(f"the sweep is over the limit of {MAX_JOBS:,} jobs; use fewer values")
    return list(itertools.product(*([o.fixed(value) for value in o.values] for o in swept)))


def typed_keys(overrides: Iterable[Override]) -> dict[str, str]:
    return {o.key: o.text for o in overrides if not is_incidental(o.key)}


def _run_name(job: Job, overrides: Iterable[Override]) -> str:
    """The agent, the engine, the maze, and whatever else was set."""
    more = label(given for given in overrides if given.key not in _IN_THE_NAME_ALREADY)
    choices = job.agent.plugin.name, job.setup.rules.name, job.config["maze"]["name"]
    return " ".join([*choices, more]).strip()


def job_name(labels: Mapping[str, str]) -> str:
    return " ".join(f"{key}={text}" for key, text in labels.items())


def search_space(swept: Sequence[Override]) -> dict[str, Interval | Choices]:
    space: dict[str, Interval | Choices] = {}
    for override in swept:
        if not override.key.startswith(_TUNABLE):
            raise PacexpError(
                f"{override.key} cannot be tuned; tune heuristic.*, agent.*, engine.* or budget"
            )
        if override.interval:
            check_interval(override.key, override.interval)
        choices = {text: override.fixed(text).value for text in override.values}
        space[override.key] = override.interval or choices
    return space


def check_interval(key: str, span: Interval) -> None:
    if not -_WIDEST <= span.start < span.end <= _WIDEST or (span.log and span.start <= 0):
        raise PacexpError(
            f"{key}={span} is no range; use low < high, both within 10^15, and 0 < low with log"
        )


def _sweeps_jobs(
    request: Request, grid: Sequence[Combination], maker: JobMaker
) -> tuple[dict[str, Job], dict[str, str]]:
    """The jobs by their subfolders, and the errors of those whose keys are wrong."""
    jobs, refused = dict[str, Job](), {}
    texts = {override.key: short_texts(override) for override in request.swept}
    for number, own in enumerate(grid):
        labels = {override.key: texts[override.key][override.text] for override in own}
        name = job_name(labels) or label(request.overrides) or "default"
        try:
            config = request.config_with(own)
            job = maker.make(config.keys | {"name": name}, name, labels)
            subfolder = _subfolder(config, number)
        except PacexpError as error:
            refused[name] = str(error)
            continue
        jobs[f"{subfolder}-{number}" if subfolder in jobs else subfolder] = job
        if "experiment" in labels and swept_by_presets(config):
            experiment = f"experiment={labels['experiment']}"
            messages.warn_once(f"{experiment} plays one job here, not its sweep; run it by itself")
    return jobs, refused


def _subfolder(config: Config, number: int) -> str:
    if config.raw["hydra"]["sweep"]["subdir"] == "${hydra.job.num}":
        return str(number)
    config.raw["hydra"]["job"] |= {"num": number, "id": str(number)}
    return files.file_name(str(Config(config.raw).value("hydra.sweep.subdir")))


def _study_name(request: Request, overrides: Sequence[Override]) -> str:
    """Lists show only a name's beginning, so that is the experiment, or else the swept keys."""
    chosen = [o for o in overrides if o.key == "experiment" and not o.is_swept and o.text != "null"]
    if chosen:  # the keys that the experiment sets are left out
        typed = request.given_keys - {"experiment"}
        overrides = [override for override in overrides if override.key in typed]
    words = [*(override.text for override in chosen), label(overrides), f"({request.kind})"]
    return " ".join(filter(None, words))


def _fitted_to_the_agents(request: Request, maker: JobMaker) -> tuple[Request, list[Combination]]:
    """A course's sweep leaves out the keys that an agent does not have.

    A key that the user has typed, and that no agent has, stays in, to be refused or warned of.
    """
    grid, report = combinations(request.swept), request.config.root.report
    optional, swept = report and COURSES[report].optional_key, {o.key: o for o in request.swept}
    if not optional or optional not in swept:
        return request, grid
    lacks: dict[str | None, set[str]] = {}
    for agent in swept["agent"].values if "agent" in swept else [None]:
        first = [o.fixed(agent) if o.key == "agent" else o for o in grid[0]]
        lacks[agent] = _lacking(request, first, optional, maker) & swept.keys()
    typed = set.intersection(*lacks.values()) & request.given_keys
    if optional in typed:
        return request, grid
    for agent, keys in lacks.items():
        keys -= typed
        if keys:
            name = f"Agent {agent}" if agent else "This agent"
            messages.inform(f"{name} plays without {' and '.join(sorted(keys))}, which it lacks.")
    fitted = []
    for job in grid:
        agent = next((override.text for override in job if override.key == "agent"), None)
        fitted.append(tuple(override for override in job if override.key not in lacks[agent]))
    overrides = [o for o in request.overrides if o.key not in set.intersection(*lacks.values())]
    return dataclasses.replace(request, overrides=overrides), list(dict.fromkeys(fitted))


def _lacking(request: Request, own: Sequence[Override], optional: str, maker: JobMaker) -> set[str]:
    """The keys to leave out. There are none if the agent takes the `optional` key."""
    for left_out in (None, optional):
        try:
            config = request.config_with(o for o in own if o.key != left_out)
            settings = workers.settings_of(maker.make(config.keys, ""))
        except PacexpError:
            continue  # if both are refused, its jobs will say what is wrong
        if optional.removeprefix("agent.") not in settings.parameters:
            return {optional, "budget"} if settings.budget is None else {optional}
        break
    return set()
