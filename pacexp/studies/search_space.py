"""The keys that a tuning searches: which may be, and which take whole numbers only."""

import math
from collections.abc import Sequence

from pacexp.base import messages, validation
from pacexp.base.errors import PacexpError
from pacexp.config.overrides import Interval, Override
from pacexp.config.request import Request
from pacexp.studies.optimiser import is_whole
from pacexp.studies.prepared import try_to_prepare

_TUNABLE = ("heuristic.", "agent.", "engine.", "budget")
_WIDEST = 10**15


def check_searchable(swept: Sequence[Override]) -> None:
    for override in swept:
        if not override.key.startswith(_TUNABLE):
            raise PacexpError(
                f"{override.key} cannot be tuned; tune heuristic.*, agent.*, engine.* or budget"
            )
        if override.interval:
            _check_interval(override, *override.interval)


def with_whole_numbers(request: Request, swept: Sequence[Override]) -> list[Override]:
    """A key without a type only seems whole: interval(0,1) for such a one means fractions."""
    whole_keys, searched = _whole_keys(request, swept), []
    for override in swept:
        span = override.interval
        if span and override.key in whole_keys and not is_whole(override):
            low, high = math.ceil(span.start), math.floor(span.end)
            if high - low >= 2 or not _takes_fractions(request, swept, override):
                override = Override(override.key, (), Interval(low, high, span.log))
                _check_interval(override, low, high, span.log)
                messages.inform(f"{override.key} is searched in whole numbers.")
        searched.append(override)
    return searched


def _check_interval(override: Override, low: float, high: float, log: bool) -> None:
    if not -_WIDEST <= low < high <= _WIDEST or (log and low <= 0):
        raise PacexpError(
            f"{override} is no range; use low < high, both within 10^15, and 0 < low with log"
        )
    if is_whole(override) and log and low < 1:
        raise PacexpError(f"{override} is searched in whole numbers; with log, start at 1")


def _whole_keys(request: Request, swept: Sequence[Override]) -> list[str]:
    """An agent may need a value for a key before it can be asked."""
    for values in ([], [_some_value(override) for override in swept]):
        if prepared := try_to_prepare(request, [*request.overrides, *values]):
            rules = validation.field_types(type(prepared.plan.setup.rules))
            of_engine = [f"engine.{key}" for key in rules if validation.is_whole(rules[key])]
            return of_engine + prepared.agent.imported.settings.whole_keys
    return []


def _takes_fractions(request: Request, swept: Sequence[Override], asked: Override) -> bool:
    assert asked.interval
    others = [_some_value(override) for override in swept if override is not asked]
    fraction = asked.fixed(
        asked.interval.start + 0.37 * (asked.interval.end - asked.interval.start)
    )
    return try_to_prepare(request, [*request.overrides, *others, fraction]) is not None


def _some_value(swept: Override) -> Override:
    if span := swept.interval:
        return swept.fixed(max(math.floor(span.end), span.start))
    return swept.fixed(swept.values[0])
