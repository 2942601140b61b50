"""Optuna's TPE sampler, which proposes the values of a tuning's trials."""

import contextlib
import random
import warnings
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import optuna
from optuna.trial import Trial, TrialState, create_trial

from pacexp.runs.study import Choices, Interval

Values = dict[str, Any]
"""For each key, a number from its interval, or the text of one of its choices."""

_DIGITS = 4  # values are rounded to so many digits, so that a preset is readable and exact
_DRAWS_FOR_EACH_TRIAL = 20


@contextlib.contextmanager
def _quietly() -> Iterator[None]:
    verbosity = optuna.logging.get_verbosity()
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    try:
        with warnings.catch_warnings(action="ignore"):  # Optuna calls our options experimental
            yield
    finally:
        optuna.logging.set_verbosity(verbosity)


class Optimiser:
    """Trials are numbered from 0, in the order in which they are asked for."""

    @_quietly()
    def __init__(self, space: Mapping[str, Interval | Choices], seed: int) -> None:
        sampler = optuna.samplers.TPESampler(seed=seed, multivariate=True, constant_liar=True)
        self._optuna = optuna.create_study(direction="maximize", sampler=sampler)
        self._space, self._random = space, random.Random(seed)
        self._asked: list[tuple[Trial, Values]] = []

    @_quietly()
    def ask(self, tried: Iterable[Values]) -> Values:
        """Propose values that are not among those `tried`, unless there are no others."""
        seen = {tuple(values.values()) for values in tried}
        trial, values = self._proposal()
        if tuple(values.values()) in seen:
            # With so many draws, the last untried values of a small space are all but surely found.
            draws = (self._at_random() for _ in range(_DRAWS_FOR_EACH_TRIAL * len(seen)))
            if new := next((own for own in draws if tuple(own.values()) not in seen), None):
                self._optuna.tell(trial, state=TrialState.FAIL)
                self._optuna.enqueue_trial(new)
                trial, values = self._proposal()
        self._asked.append((trial, values))
        return values

    @_quietly()
    def tell(self, number: int, played: Values, mean: float | None, stopped_at: int | None) -> None:
        """A higher `mean` is better, and None means that the trial has failed."""
        # After a resume, other values may have been played than were proposed. So the proposal
        # is withdrawn, and the result is added as a trial of its own.
        trial, proposed = self._asked[number]
        self._optuna.tell(trial, state=TrialState.FAIL)
        if mean is not None:
            result = create_trial(
                state=TrialState.PRUNED if stopped_at else TrialState.COMPLETE,
                value=mean,
                params=trial.params if played == proposed else played,
                distributions=trial.distributions,
                intermediate_values={stopped_at: mean} if stopped_at else {},
            )
            self._optuna.add_trial(result)

    def _proposal(self) -> tuple[Trial, Values]:
        trial = self._optuna.ask()
        return trial, {key: _suggest(trial, key, span) for key, span in self._space.items()}

    def _at_random(self) -> Values:
        values: Values = {}
        for key, span in self._space.items():
            if not isinstance(span, Interval):
                values[key] = self._random.choice(list(span))
            elif isinstance(span.start, int):
                values[key] = self._random.randint(span.start, int(span.end))
            else:
                values[key] = _rounded(self._random.uniform(span.start, span.end), span)
        return values


def _suggest(trial: Trial, key: str, span: Interval | Choices) -> object:
    if not isinstance(span, Interval):
        return trial.suggest_categorical(key, list(span))
    if isinstance(span.start, int):
        return trial.suggest_int(key, span.start, int(span.end), log=span.log)
    return _rounded(trial.suggest_float(key, span.start, span.end, log=span.log), span)


def _rounded(drawn: float, span: Interval) -> float:
    return min(max(float(f"{drawn:.{_DIGITS}g}"), span.start), span.end)
