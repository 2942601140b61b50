"""What all kinds of study do around their rounds: they open runs, close them and log them."""

import contextlib
import dataclasses
import os
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module

from pacexp.agents.snapshot import MAX_BYTES, MAX_FILES
from pacexp.base import messages
from pacexp.base.collector import collector
from pacexp.base.errors import PacexpError, first_few
from pacexp.config.unused import Agents, TypedKey, check_are_taken
from pacexp.display.document import Summary
from pacexp.display.reports.courses import COURSES, melbourne
from pacexp.display.reports.run import write_run_report
from pacexp.display.text import printable
from pacexp.play import workers
from pacexp.play.head_start import import_engines
from pacexp.play.run import Run
from pacexp.runs import privacy
from pacexp.runs.folder import MANIFEST, RunFolder
from pacexp.runs.job import Job
from pacexp.runs.manifest import Manifest, new_id
from pacexp.runs.recent import remember
from pacexp.runs.results import Result, summarise
from pacexp.runs.study import Study
from pacexp.studies.stopping import Round
from pacexp.tracking.address import Address, default_database
from pacexp.tracking.tracker import MlflowTracker, Tracker, prepare_tracker


class Runner:
    """Each kind of study has a subclass, which gives its `rounds` and its `finish`."""

    def __init__(
        self, study: Study, folder: RunFolder, tracking_uri: str | None, typed: Sequence[TypedKey]
    ) -> None:
        """The study stores its `tracking.uri` without the password, and `tracking_uri` has that."""
        self.study, self.folder, self.typed = study, folder, typed
        self.runs: list[Run] = []
        self.tracker = Tracker()
        self._has_imported = False
        self._uri = tracking_uri
        self._id = folder.manifest.id if folder.exists() else new_id()
        if study.root.tracking.enabled:
            if self.is_of_a_class():
                self._keep_local()
            if self._uri:
                Address.of(self._uri).check()
            prepare_tracker()  # MLflow is imported on another core meanwhile

    def rounds(self) -> Iterator[Round]:
        """Open the runs, and give the rounds of a stopping rule, one at a time."""
        raise NotImplementedError

    def finish(self) -> tuple[Result, Summary]:
        """Close the runs, write the report and finish the folder. Returns a summary to print."""
        raise NotImplementedError

    def announce(self, runs: Sequence[Run]) -> str:
        """A round is about to be played. Returns the label of its progress bar."""
        return self.study.name

    def after_its_round(self, run: Run) -> None:
        """The run has played its games of this round, or has failed."""

    def import_for_the_report(self) -> None:
        """Do the report's slow imports while games are played, when they cost least time."""
        if self._has_imported or self._must_not_be_disturbed():
            return
        self._has_imported, modules = True, ["scipy.special"]
        if self.study.kind != "run":
            modules += ["docx", "pacexp.display.reports.plots.ranking_plots"]
        if self.study.root.pictures is not False:
            import_engines()
            self.study.first_job.setup.arena().compile()  # a worker has put this in the cache
            modules.append("pacexp.display.pictures.replay_page")
        with collector.paused():
            for module in modules:
                import_module(module)

    def is_of_a_class(self) -> bool:
        return self.folder.exists() and privacy.is_of_a_class(self.folder)

    def manifest(self) -> Manifest:
        origin = [os.getcwd(), str(self.folder.path)]
        return dataclasses.replace(self.study.manifest(), id=self._id, origin=origin)

    def check_can_start(self) -> None:
        if all(run.failure for run in self.runs):
            raise PacexpError(self.runs[0].failure)
        check_are_taken(self.typed, agents_of(self.runs))

    def job_folder(self, subfolder: str) -> RunFolder:
        """The folder of a job. If a resume cannot read that folder, it is set aside."""
        folder = RunFolder(self.folder.path / subfolder)
        if not self.folder.exists():
            folder.check_is_free()
        elif aside := folder.set_aside_if_damaged():
            damaged, kept = map(messages.relative_path, (folder.path / MANIFEST, aside))
            messages.warn(f"{damaged} is damaged, so that job is played anew; it is kept in {kept}")
        return folder

    def open_run(self, job: Job, folder: RunFolder) -> Run:
        """Check the job and read its games. If its agent refuses it, the run has a `failure`."""
        try:
            job, failure = workers.checked(job), None
        except PacexpError as error:
            failure = str(error)
        run = Run(job, folder, job.manifest(self._id))
        run.failure = failure
        if not failure:
            run.resume()
        self.runs.append(run)
        return run

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        """Hold the folder while the block plays and finishes. Any other ending is noted in it."""
        is_new, folder = not self.folder.exists(), self.folder
        folder.check_resumable(self.manifest())
        for job in self.study.jobs.values():
            _warn_of_large_files(job)
        with folder.held():
            messages.release_warnings()
            try:
                self.begin()
                if is_new:
                    remember(folder)
                self.start_tracking()
                self.tracker.start(folder)
                if self._must_not_be_disturbed():
                    self.tracker.wait_until_shown()
                yield
            except BaseException as error:
                is_stopped = isinstance(error, KeyboardInterrupt | SystemExit)
                with contextlib.suppress(PacexpError):  # the disk may be full
                    folder.end(*(("killed", None) if is_stopped else ("failed", str(error))))
                    for run in (run for run in self.runs if run.has_begun and run.folder != folder):
                        run.folder.end("killed")
                raise

    def begin(self) -> None:
        self.folder.begin(manifest := self.manifest())
        self.study.save(self.folder)
        self.folder.store_keys(manifest.config, self.study.command)

    def start_tracking(self) -> None:
        tracking = self.study.root.tracking
        if tracking.enabled:
            self.tracker = MlflowTracker(self._uri, tracking.experiment)

    def close_run(
        self, run: Run, pictures: bool, more: Mapping[str, float] | None = None
    ) -> Result:
        """Add the run's pictures and texts, and finish it. `more` replaces its measurements."""
        folder, games = run.folder, run.games
        if more is None and run.is_closed():
            return dataclasses.replace(folder.result(), games=games)
        run.begin()
        measured = {
            name: value for name, value in run.measured.items() if value or "bytes" not in name
        }
        manifest = folder.manifest
        metrics = summarise(games, manifest.config) | dict(more or measured)
        result = Result(
            run.name, folder.path, metrics, manifest.config, games, _view=folder.games.view
        )
        report = manifest.config.get("report") if self.study.kind != "tournament" else None
        if report and (verdict := COURSES[report].verdict(manifest, metrics)):
            folder.files.write(f"{report}.txt", verdict + "\n")
        if pictures:
            write_run_report(folder, run.job, result)
        folder.files.write("output.txt", melbourne.output_file(metrics))
        run.close(metrics)
        return result

    def warn_about(self, folder: RunFolder) -> None:
        """Print the warnings that are stored in the folder."""
        for warning in (folder.exists() and folder.manifest.warnings) or ():
            messages.warn_once(printable(warning))

    def _must_not_be_disturbed(self) -> bool:
        """Other work during the games would take time from an agent that reads the clock."""
        return self.study.kind == "tournament" or self.study.root.time_limit_ms is not None

    def _keep_local(self) -> None:
        """Another store may be shared with colleagues or students."""
        address, local = Address.of(self._uri), default_database()
        if not (address.is_local_default or self.study.root.tracking.share_class):
            self._uri = str(local)
            messages.warn_once(
                f"marks and students' code are logged to {messages.relative_path(local)}, not to "
                f"{address}; to send them there, add tracking.share_class=true"
            )


def agents_of(runs: Sequence[Run]) -> Agents:
    return [(run.name, run.job.agent.plugin.name, run.agent_settings) for run in runs]


def _warn_of_large_files(job: Job) -> None:
    if linked := list(job.agent.snapshot.linked):
        messages.warn_once(
            f"agent {job.agent.plugin.name} is over the limit of {MAX_BYTES // 10**6} MB or "
            f"{MAX_FILES:,} files, so runs keep no copy of {first_few(linked, 3)}; "
            "keep those files as they are"
        )
