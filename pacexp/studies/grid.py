"""The combinations that a sweep plays. A course's are cut to fit an agent that lacks its keys."""

import dataclasses
import itertools
import math
from collections.abc import Sequence

from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.config.flags import key_of
from pacexp.config.overrides import MAX_JOBS, Override
from pacexp.config.request import Request
from pacexp.display.reports.courses import COURSES
from pacexp.studies.prepared import try_to_prepare

Combination = tuple[Override, ...]


def grid_of(request: Request) -> tuple[Request, list[Combination]]:
    """The request comes back without the keys of its experiment that no agent takes."""
    swept = [override for override in request.overrides if override.is_swept]
    if math.prod(len(override.values) for override in swept) > MAX_JOBS:
        raise PacexpError(f"the sweep is over the limit of {MAX_JOBS:,} jobs; use fewer values")
    choices = {o.key: [o.fixed(value) for value in o.values] for o in swept}
    grid = list(itertools.product(*choices.values()))
    report = request.config.root.report
    optional = COURSES[report].optional_key if report else None
    if optional is None or optional not in choices:
        return request, grid

    agents: Sequence[Override | None] = choices.get("agent") or [None]
    lacks = {agent: _lacking(request, agent, optional) for agent in agents}
    lacked_by_all = set.intersection(*lacks.values())
    typed = lacked_by_all & {*map(key_of, request.command)}  # these are refused or warned of
    if not any(lacks.values()) or optional in typed:
        return request, grid
    for agent, keys in lacks.items():
        keys -= typed
        if keys:
            name = f"Agent {agent.text}" if agent else "This agent"
            messages.inform(f"{name} plays without {' and '.join(sorted(keys))}, which it lacks.")
    overrides = [o for o in request.overrides if o.key not in lacked_by_all - typed]
    fitted = []
    for job in grid:
        agent = next((override for override in job if override.key == "agent"), None)
        fitted.append(tuple(override for override in job if override.key not in lacks[agent]))
    return dataclasses.replace(request, overrides=overrides), list(dict.fromkeys(fitted))


def _lacking(request: Request, agent: Override | None, optional: str) -> set[str]:
    """Nothing, unless the agent refuses the `optional` key for not having it."""
    first = {o.key: o.fixed(o.values[0]) if o.is_swept else o for o in request.overrides}
    first |= {"agent": agent} if agent else {}
    if try_to_prepare(request, first.values()):
        return set()
    del first[optional]
    prepared = try_to_prepare(request, first.values())
    settings = prepared.agent.imported.settings if prepared else None
    if settings is None or optional.removeprefix("agent.") in settings.parameters:
        return set()  # its jobs will say what is wrong
    sweeps_budget = any(o.key == "budget" and o.is_swept for o in request.overrides)
    return {optional, "budget"} if sweeps_budget and settings.budget is None else {optional}
