"""A single run: one job, played into the study's own folder."""

import contextlib
import dataclasses
from collections.abc import Iterator
from typing import Any

from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.display.document import Summary
from pacexp.display.reports.run import run_summary
from pacexp.play import workers
from pacexp.play.run import Run
from pacexp.runs.results import Result
from pacexp.studies import stopping
from pacexp.studies.runner import Runner


class SingleRun(Runner):
    def rounds(self) -> Iterator[stopping.Round]:
        job = workers.checked(self.study.first_job)
        self.study = dataclasses.replace(self.study, jobs={"": job})
        self.runs = [Run(job, self.folder, self.manifest())]
        self.runs[0].resume()
        return stopping.fixed(self.runs)

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        if self.runs[0].is_closed():
            messages.release_warnings()
            self._relabel()
            yield
        else:
            with super().running():
                yield

    def begin(self) -> None:
        self.runs[0].begin()

    def finish(self) -> tuple[Result, Summary]:
        (run,) = self.runs
        if run.failure:
            raise PacexpError(run.failure)
        result = self.close_run(run, pictures=self.study.root.pictures is not False)
        return result, run_summary(self.folder, result)

    def _relabel(self) -> None:
        """A run with nothing left to play may still be given a name, a note or tags."""
        before, root = self.folder.manifest, self.study.root
        labels: dict[str, Any] = {"name": root.name, "note": root.note}
        config = before.config | {key: text for key, text in labels.items() if text}
        if root.tracking.tags:
            tags = (config["tracking"].get("tags") or {}) | root.tracking.tags
            config["tracking"] = config["tracking"] | {"tags": tags}
        if config != before.config:
            self.folder.relabel(root.name or before.name, config)
            self.start_tracking()
