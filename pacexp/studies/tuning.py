"""A tuning searches for the best values on one set of seeds, and judges the winner on another."""

import contextlib
import dataclasses
import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pacexp.base import messages, validation
from pacexp.base.errors import PacexpError
from pacexp.config.compose import set_keys
from pacexp.config.jobs import JobMaker
from pacexp.config.studies import check_interval
from pacexp.config.tuned_preset import command_for_preset, write_preset
from pacexp.display.document import Summary
from pacexp.display.reports.tuning import Tuned, write_tuning_report
from pacexp.play import workers
from pacexp.play.run import Run
from pacexp.runs.changes import changes
from pacexp.runs.finished.finished_run import check_some_has, fair_measure
from pacexp.runs.finished.load import study_result
from pacexp.runs.job import Job
from pacexp.runs.keys import flattened
from pacexp.runs.results import Result
from pacexp.runs.study import Choices, Interval
from pacexp.stats.difference import difference
from pacexp.stats.importance import key_shares
from pacexp.studies import stopping
from pacexp.studies.optimiser import Optimiser, Values
from pacexp.studies.sweep import ManyRuns


class Tuning(ManyRuns):
    """The optimiser is seeded, so on a resume it proposes the same trials, whose games exist."""

    def rounds(self) -> Iterator[stopping.Round]:
        tune = self.study.root.tune
        self._maker = JobMaker()
        self._space = _with_whole_numbers(self.study.space, self.study.first_job)
        self._values: dict[Run, Values] = {}
        self._leader: Run | None = None
        self._keep_parameter_files()
        optimiser = Optimiser(self._space, tune.seed)
        for first in range(0, tune.trials, tune.batch):
            numbers = range(first, min(first + tune.batch, tune.trials))
            opened = (self._open_trial(number, optimiser) for number in numbers)
            trials = [trial for trial in itertools.takewhile(bool, opened) if trial]
            if trials and tune.prune:
                yield from stopping.prune(trials, self.measure, self._leader)
            elif trials:
                yield from stopping.fixed(trials)
            for number, trial in enumerate(trials, first):
                self._end_trial(number, trial, optimiser)
            if self.finished:
                check_some_has(self.measure, list(self.finished.values()))
            if len(trials) < len(numbers):
                break
        if self._leader is None:
            raise PacexpError(f"no trial has played all its games; {self.failure()}")
        self._judged: list[Run] = self._open_winner_and_default(self._values[self._leader])
        yield from stopping.fixed(self._judged)

    def announce(self, runs: Sequence[Run]) -> str:
        done, trials = len(self._values), self.study.root.tune.trials
        return f"trial {done} of {trials}" if set(runs) <= set(self._values) else "fresh seeds"

    def finish(self) -> tuple[Result, Summary]:
        assert self._leader
        judged, trials = self.end_runs(self._judged), self.end_runs(list(self._values))
        if len(judged) < 2:
            raise PacexpError(self.failure())
        winner, default = judged
        measure = fair_measure(self.measure, judged)
        for run in judged:
            check_some_has(measure, [run])
        gain = difference(default.side(measure), winner.side(measure), measure)
        best = [f"{key}={text}" for key, text in self._leader.job.labels.items()]
        preset = write_preset(self.study, winner.result.config, self.folder)
        command = command_for_preset(self.study, preset.stem)
        has_tried_all = len(self._values) < self.study.root.tune.trials
        tuned = Tuned(
            trials, winner, default, best, gain, self._key_shares(), preset, command, has_tried_all
        )
        with_games = self.study.root.pictures is not False
        summary = write_tuning_report(self.folder, tuned, self.failures, with_games)
        metrics = winner.metrics | {
            "gain_mean": gain.estimate.difference,
            "gain_ci_low": gain.estimate.low,
            "gain_ci_high": gain.estimate.high,
            "default_score_mean": default.metrics["score_mean"],
        }
        self.finish_folder(metrics, best=best, preset=preset.stem, findings=summary.findings)
        return study_result(self.folder, [winner.result, default.result]), summary

    def _keep_parameter_files(self) -> None:
        """Copy every file that a trial's `Path` parameters can name, before any trial plays."""
        job, paths = self.study.first_job, dict[str, str]()
        choices = [(k, span) for k, span in self._space.items() if not isinstance(span, Interval)]
        for values in [{}, *({key: text} for key, texts in choices for text in texts)]:
            with contextlib.suppress(PacexpError):  # a trial with that value will fail
                paths |= workers.settings_of(self._job("", values)).parameter_files
        job = job.with_snapshot(job.agent.snapshot.with_parameter_files(paths))
        self.study = dataclasses.replace(self.study, jobs={"": job})

    def _open_trial(self, number: int, optimiser: Optimiser) -> Run | None:
        """Return None if all values have been tried. A trial that was played keeps its values."""
        folder, values = self.job_folder(str(number)), dict(optimiser.ask(self._values.values()))
        if values in self._values.values() and not folder.exists():
            return None
        for key, span in self._space.items() if folder.exists() else ():
            if isinstance(span, Interval):
                values[key] = flattened(folder.manifest.config).get(key, values[key])
            elif (text := (folder.manifest.labels or {}).get(key)) in span:
                values[key] = text
        try:
            job = self._job(f"trial {number}", values)
        except PacexpError as error:  # the engine or the schema refuses these values
            job = dataclasses.replace(self.study.first_job, name=f"trial {number}")
            self.runs.append(run := Run(job, folder, job.manifest()))
            run.failure = str(error)
        else:
            run = self.open_run(job, folder)
        self._values[run] = values
        return run

    def _end_trial(self, number: int, trial: Run, optimiser: Optimiser) -> None:
        """A trial that was stopped early cannot lead."""
        self.end_run(trial)
        merit = self._merit(trial)
        is_complete = trial.wanted == len(trial.job.setup.seeds)
        optimiser.tell(number, self._values[trial], merit, None if is_complete else trial.wanted)
        if merit is not None and is_complete:
            leaders = filter(None, [self._leader, trial])
            self._leader = max(leaders, key=lambda run: stopping.standing(run.games, self.measure))

    def _open_winner_and_default(self, best: Values) -> list[Run]:
        tune = self.study.root.tune
        fresh = {"seeds": None, "seed": tune.check_seed, "games": tune.check_games}
        winner = workers.checked(self._job("winner", best, fresh))
        folder = self.job_folder(f"winner-of-{tune.trials}")
        if folder.exists() and changes(folder.manifest, winner.manifest()):
            self.tracker.retire(folder.set_aside())  # a trial that had failed has now won
        default = self._job("default", {}, fresh)
        return [self.open_run(winner, folder), self.open_run(default, self.job_folder("default"))]

    def _job(self, name: str, values: Values, more: Mapping[str, Any] | None = None) -> Job:
        """The study's job with these values, and `more` keys."""
        keys, spans = {**self.study.keys, **self.study.first_job.keys(), "name": name}, self._space
        for key, value in values.items():
            span = spans[key]
            set_keys(keys, {key: value if isinstance(span, Interval) else span[value]})
        job = self._maker.remake(self.study.first_job, {**keys, **(more or {})})
        return dataclasses.replace(job, name=name, labels={k: str(v) for k, v in values.items()})

    def _merit(self, trial: Run) -> float | None:
        """Return a number for the optimiser, where higher is better, or None after a failure."""
        if trial.failure or not self.finished[trial].has(self.measure):
            return None
        win_rate, mean = stopping.standing(trial.games, self.measure)
        if not self.measure.is_cost:
            return mean
        # The optimiser goes by order alone. The second term is under a half, so wins come first.
        return win_rate * len(trial.job.setup.seeds) + math.asinh(mean) / 1500

    def _key_shares(self) -> dict[str, float]:
        trials = {t: merit for t in self._values if (merit := self._merit(t)) is not None}
        tried = {key: [self._values[trial][key] for trial in trials] for key in self._space}
        return key_shares(tried, list(trials.values()))


def _with_whole_numbers(
    space: Mapping[str, Interval | Choices], job: Job
) -> dict[str, Interval | Choices]:
    """A key without a type only seems whole, so interval(0,1) means fractions for such a key."""
    rules = validation.field_types(type(job.setup.rules))
    whole = {f"engine.{key}": True for key in rules if validation.is_whole(rules[key])}
    whole |= workers.settings_of(job).whole_keys | {"budget": True}
    searched = dict(space)
    for key, span in space.items():
        if isinstance(span, Interval) and key in whole and not isinstance(span.start, int):
            low, high = math.ceil(span.start), math.floor(span.end)
            if whole[key] or high - low >= 2:
                searched[key] = whole_span = Interval(low, high, span.log)
                check_interval(key, whole_span)
                if key != "budget":
                    messages.inform(f"{key} is searched in whole numbers.")
    return searched
