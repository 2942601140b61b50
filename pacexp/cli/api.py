"""The main job, for the command line and for `pacexp.run`."""

from collections.abc import Iterable

from hydra.types import RunMode

from pacexp.base.errors import PacexpError
from pacexp.cli.composer import Composer
from pacexp.cli.plan import make_plan
from pacexp.cli.single import Outcome, run_single
from pacexp.cli.sweeper import GridSweeper
from pacexp.cli.tuning import OptunaSweeper
from pacexp.experiment.results import Result


def run(*overrides: str) -> Result:
    """Do what `pacexp OVERRIDES...` does, and return the result in place of printing it.

    Raises `PacexpError` on bad input, and after a sweep in which a job has failed.
    """
    flags = ("-m", "--multirun")
    outcome = execute([o for o in overrides if o not in flags], any(o in flags for o in overrides))
    if outcome.failure:
        raise PacexpError(f"{outcome.failure}; the others' results are in {outcome.result.folder}")
    return outcome.result


def execute(arguments: Iterable[str], multirun: bool) -> Outcome:
    """One run, a sweep or a tuning, as the arguments and the experiment's file ask."""
    composer = Composer()
    settings = composer.parse(arguments)
    config = composer.compose(setting for setting in settings if not setting.is_swept)
    if config.hydra.runtime.choices["hydra/sweeper"] != "basic":
        raise PacexpError(
            "pacexp brings its own sweepers; drop hydra/sweeper and use interval(a,b)"
        )
    given = {setting.key for setting in settings}
    from_file = composer.parse(f"{k}={v}" for k, v in (config.hydra.sweeper.params or {}).items())
    settings = [setting for setting in from_file if setting.key not in given] + settings

    if any(setting.interval for setting in settings):
        return OptunaSweeper(composer, settings).run(config)
    multirun |= bool(from_file) or config.hydra.mode == RunMode.MULTIRUN
    if multirun or any(setting.is_swept for setting in settings):
        return GridSweeper(composer, settings).run(config)
    return run_single(composer, config, settings, make_plan(config))
