"""Optuna's TPE sampler, asked for overrides and told their scores."""

import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pacexp.config.overrides import Override

if TYPE_CHECKING:
    from optuna import Trial

_DIGITS = 4  # significant, in a trial's values, so that a preset can be read and still be exact


class Optimiser:
    """Trials are numbered from 0, in the order in which they are asked for."""

    def __init__(self, swept: Sequence[Override], seed: int) -> None:
        import optuna  # slow to import

        optuna.logging.set_verbosity(optuna.logging.ERROR)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # some releases call these options experimental
            sampler = optuna.samplers.TPESampler(seed=seed, multivariate=True, constant_liar=True)
        self._optuna = optuna.create_study(direction="maximize", sampler=sampler)
        self._swept = swept
        self._asked: list[list[Override]] = []

    def ask(self) -> list[Override]:
        trial = self._optuna.ask()
        self._asked.append([swept.fixed(_suggest(trial, swept)) for swept in self._swept])
        return self._asked[-1]

    def tell(self, number: int, score: float | None) -> None:
        """None says that the trial has failed."""
        from optuna.trial import TrialState

        state = TrialState.FAIL if score is None else TrialState.COMPLETE
        self._optuna.tell(number, score, state)

    def best(self) -> list[Override]:
        return self._asked[self._optuna.best_trial.number]


def _suggest(trial: "Trial", swept: Override) -> object:
    span = swept.interval
    if span is None:
        return trial.suggest_categorical(swept.key, swept.values)
    if isinstance(span.start, int) or swept.key == "budget":
        return trial.suggest_int(swept.key, int(span.start), int(span.end), log=span.log)
    drawn = trial.suggest_float(swept.key, span.start, span.end, log=span.log)
    rounded = float(f"{drawn:.{_DIGITS}g}")
    return min(max(rounded, span.start), span.end)
