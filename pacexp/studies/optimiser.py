"""Optuna's TPE sampler, asked for overrides and told their scores."""

import contextlib
import warnings
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from pacexp.config.overrides import Override

if TYPE_CHECKING:
    from optuna import Trial

_DIGITS = 4  # significant, in a trial's values, so that a preset can be read and still be exact


class Optimiser:
    """Trials are numbered from 0, in the order in which they are asked for."""

    def __init__(self, swept: Sequence[Override], seed: int) -> None:
        import optuna  # slow to import

        with _quietly():
            sampler = optuna.samplers.TPESampler(seed=seed, multivariate=True, constant_liar=True)
            self._optuna = optuna.create_study(direction="maximize", sampler=sampler)
        self._swept = swept
        self._trials: list[Trial] = []
        self._asked: list[list[Override]] = []
        self._replaced: set[int] = set()

    def ask(self) -> list[Override]:
        with _quietly():
            self._trials.append(trial := self._optuna.ask())
            self._asked.append([swept.fixed(_suggest(trial, swept)) for swept in self._swept])
        return self._asked[-1]

    def played_instead(self, number: int, values: list[Override]) -> None:
        if values != self._asked[number]:
            self._asked[number] = values
            self._replaced.add(number)

    def tell(self, number: int, value: float | None, stopped_at: int | None = None) -> None:
        """Higher is better, and None means failed. A trial may have `stopped_at` some game."""
        from optuna.trial import TrialState, create_trial

        trial = self._trials[number]
        with _quietly():
            if value is None or number in self._replaced:
                self._optuna.tell(trial, state=TrialState.FAIL)
            elif stopped_at:
                trial.report(value, stopped_at)
                self._optuna.tell(trial, state=TrialState.PRUNED)
            else:
                self._optuna.tell(trial, value)
            if value is not None and number in self._replaced:
                pairs = zip(self._swept, self._asked[number], strict=True)
                played = create_trial(
                    params={s.key: float(own.text) if s.interval else own.text for s, own in pairs},
                    distributions=trial.distributions,
                    state=TrialState.PRUNED if stopped_at else TrialState.COMPLETE,
                    value=value,
                    intermediate_values={stopped_at: value} if stopped_at else {},
                )
                self._optuna.add_trial(played)

    def values_of(self, number: int) -> list[Override]:
        return self._asked[number]


def is_whole(swept: Override) -> bool:
    return swept.interval is not None and (
        isinstance(swept.interval.start, int) or swept.key == "budget"
    )


@contextlib.contextmanager
def _quietly() -> Iterator[None]:
    from optuna import logging

    verbosity = logging.get_verbosity()
    logging.set_verbosity(logging.ERROR)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # some releases call our options experimental
            yield
    finally:
        logging.set_verbosity(verbosity)


def _suggest(trial: "Trial", swept: Override) -> object:
    span = swept.interval
    if span is None:
        return trial.suggest_categorical(swept.key, swept.values)
    if is_whole(swept):
        return trial.suggest_int(swept.key, int(span.start), int(span.end), log=span.log)
    drawn = trial.suggest_float(swept.key, span.start, span.end, log=span.log)
    rounded = float(f"{drawn:.{_DIGITS}g}")
    return min(max(rounded, span.start), span.end)
