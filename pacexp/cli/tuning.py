"""A Hydra sweeper on Optuna: tunes on one set of seeds and judges on another."""

import itertools
import re
import warnings
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any

from omegaconf import OmegaConf

from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.cli import output
from pacexp.cli.composer import plain
from pacexp.cli.overrides import Setting
from pacexp.cli.single import Outcome
from pacexp.cli.sweeper import SweepJob, TrackedSweeper
from pacexp.experiment.intervals import mean_interval
from pacexp.experiment.naming import flattened
from pacexp.experiment.results import Result

if TYPE_CHECKING:
    from optuna import Study, Trial

_DIGITS = 4  # significant, in a trial's values, so that a preset can be read and still be exact
_TUNABLE = ("heuristic.", "agent.", "engine.", "budget")


class OptunaSweeper(TrackedSweeper):
    """It needs no storage to resume: seeded, it asks for the same trials, whose folders answer."""

    kind = "tuning"

    def sweep(self, arguments: list[str]) -> Outcome:
        tune = self.root.tune
        self._check_settings()
        study = self._new_study()
        sizes = [min(tune.batch, tune.trials - done) for done in range(0, tune.trials, tune.batch)]
        batch = self._ask(study, sizes[0])
        self.refuse_if_hopeless()
        with self.tracked.running(self.folder):
            self.begin()
            for size in [*sizes[1:], 0]:
                self.launch(job for _, job in batch)
                self._tell(study, batch)
                batch = self._ask(study, size)
            if all(job.error for job in self.jobs):
                raise PacexpError(self.failure())
            best = study.best_trial.user_attrs["settings"]
            winner, default = self._play_fresh_seeds(best)
            gains = [a.score - b.score for a, b in zip(winner.games, default.games, strict=True)]
            low, high = mean_interval(gains)
            preset = self._write_preset(best, winner)
            verdict = "better" if low > 0 else "worse" if high < 0 else "no clear difference"
            notes = [
                f"Best of {tune.trials} trials: {' '.join(map(str, best))}",
                f"On {tune.check_games} fresh seeds it gains {fmean(gains):,.1f} over the default "
                f"(95% interval {low:,.1f} to {high:,.1f}): {verdict}.",
                f"Use it with heuristic={preset.stem} ({output.near(preset)}).",
            ]
            summary = self._report([winner, default], notes)
            gain = {"gain_mean": fmean(gains), "gain_ci_low": low, "gain_ci_high": high}
            gain["default_score_mean"] = default.metrics["score_mean"]
            self.close(winner.metrics | gain, best=[str(s) for s in best], preset=preset.stem)
        return self.outcome(summary, [winner, default])

    def _definition(self) -> list[str]:
        """A tuning may be resumed with more trials."""
        return [line for line in super()._definition() if not line.startswith("tune.trials=")]

    def _check_settings(self) -> None:
        tune = self.root.tune
        fresh = range(tune.check_seed, tune.check_seed + tune.check_games)
        if any(seed in fresh for seed in self.root.game_seeds()):
            raise PacexpError("tuning would see the seeds that judge it; raise tune.check_seed")
        if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_-]{0,60}", tune.preset):
            raise PacexpError("tune.preset must be a plain name; use letters, digits, - and _")
        for setting in self.swept:
            if not setting.key.startswith(_TUNABLE):
                raise PacexpError(
                    f"{setting.key} cannot be tuned; tune heuristic.*, agent.*, engine.* or budget"
                )
            span = setting.interval
            if span and (span.start >= span.end or (span.log and span.start <= 0)):
                raise PacexpError(f"{setting} is no range; use low < high, and 0 < low with log")

    def _new_study(self) -> "Study":
        import optuna  # slow to import

        optuna.logging.set_verbosity(optuna.logging.ERROR)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # some releases call these options experimental
            sampler = optuna.samplers.TPESampler(
                seed=self.root.tune.seed, multivariate=True, constant_liar=True
            )
        return optuna.create_study(direction="maximize", sampler=sampler)

    def _ask(self, study: "Study", count: int) -> list[tuple["Trial", SweepJob]]:
        batch = []
        for _ in range(count):
            trial = study.ask()
            settings = [setting.fixed(_suggest(trial, setting)) for setting in self.swept]
            trial.set_user_attr("settings", settings)
            batch.append((trial, self.add_job(settings, f"trial {trial.number}")))
        return batch

    def _tell(self, study: "Study", batch: list[tuple["Trial", SweepJob]]) -> None:
        from optuna.trial import TrialState

        for trial, job in batch:
            if job.folder and not job.error:
                study.tell(trial, job.folder.metrics()["score_mean"])
            else:
                study.tell(trial, state=TrialState.FAIL)

    def _play_fresh_seeds(self, best: list[Setting]) -> tuple[Result, Result]:
        tune = self.root.tune
        fresh = self.composer.parse(
            ["seeds=null", f"seed={tune.check_seed}", f"games={tune.check_games}"]
        )
        winner = self.add_job([*best, *fresh], "winner", f"winner-of-{tune.trials}")
        default = self.add_job(fresh, "default", "default")
        self.launch([winner, default])
        if winner.error or default.error or not (winner.folder and default.folder):
            raise PacexpError(self.failure())
        return winner.folder.result(), default.folder.result()

    def _write_preset(self, best: list[Setting], winner: Result) -> Path:
        """Into ./conf/heuristic, under a free name, and into the tuning's folder."""
        chosen = flattened(winner.config)
        preset: Any = OmegaConf.create({"heuristic": plain(self.master)["heuristic"]})
        for setting in best:
            OmegaConf.update(preset, setting.key, chosen.get(setting.key))
        only_weights = list(preset) == ["heuristic"]
        text = (
            ("" if only_weights else "# @package _global_\n")
            + f"# Tuned for agent {files.file_name(chosen['agent'])} on {chosen['engine']}.\n"
            + OmegaConf.to_yaml(preset.heuristic if only_weights else preset)
        )
        wanted = self.root.tune.preset
        files.write(self.folder.path / f"{wanted}.yaml", text)
        for name in itertools.chain([wanted], (f"{wanted}_{n}" for n in itertools.count(2))):
            path = Path.cwd() / "conf" / "heuristic" / f"{name}.yaml"
            if name not in self.composer.options("heuristic") or (
                path.is_file() and path.read_bytes() == text.encode()
            ):
                break
        files.make_folder(path.parent)
        files.write(path, text)
        return path

    def _report(self, judged: list[Result], notes: list[str]) -> str:
        from pacexp.display.report import Comparison  # matplotlib is slow to import

        trials = [job.folder for job in self.jobs[:-2] if job.folder and not job.error]
        title, keys = self.folder.manifest()["name"], [setting.key for setting in self.swept]
        check = Comparison(f"On {len(judged[0].games)} fresh seeds", judged, [])
        comparison = Comparison(
            title, [t.result() for t in trials], keys, self.failures(), notes, check
        )
        comparison.write(self.folder.path)
        return "\n".join([check.text(), "", *notes])


def _suggest(trial: "Trial", setting: Setting) -> object:
    if (span := setting.interval) is None:
        return trial.suggest_categorical(setting.key, setting.values)
    if isinstance(span.start, int) or setting.key == "budget":
        return trial.suggest_int(setting.key, int(span.start), int(span.end), log=span.log)
    drawn = trial.suggest_float(setting.key, span.start, span.end, log=span.log)
    return min(max(float(f"{drawn:.{_DIGITS}g}"), span.start), span.end)
