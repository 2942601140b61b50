"""Makes a tournament's entries, for the real run and the dry run alike."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from pacexp.agents.programs import java
from pacexp.agents.programs.classpath import Classpath
from pacexp.agents.programs.jdk import find_jdk
from pacexp.base.errors import first_few
from pacexp.classroom.entry import Entry, HandedIn, check_names, entry_folder_name
from pacexp.classroom.submissions.candidates import candidates_in
from pacexp.classroom.submissions.download import Download
from pacexp.classroom.submissions.submission import Submission
from pacexp.config.jobs import with_patience
from pacexp.config.tournaments import for_its_language
from pacexp.display.terminal.progress import progress_bar
from pacexp.play.head_start import import_engines
from pacexp.play.sandbox import Sandbox
from pacexp.runs.folder import RunFolder
from pacexp.runs.job import Job, spec_of
from pacexp.runs.privacy import COPY
from pacexp.runs.schema import seeds_of
from pacexp.runs.study import Study


def has_submissions(study: Study) -> bool:
    """Whether the agents are other people's. Those of ./plugins are the user's own."""
    return study.download is not None and Path(study.download) != Path("plugins").resolve()


class Entries:
    def __init__(
        self, study: Study, folder_of: Callable[[str], RunFolder], parent: str, private: Path
    ) -> None:
        """`parent` is the tournament's id, and `private` its folder, which no submission sees."""
        self.by_name: dict[str, list[Entry]] = {}
        self._study, self._folder_of, self._parent = study, folder_of, parent
        self._left_out = ""
        in_java = [job for job in study.jobs.values() if job.agent.plugin.kind == "java"]
        keys = [job.config["agent"] for job in (study.jobs.values() if study.download else in_java)]
        self._classpath = Classpath.in_keys(keys[0]) if keys else None
        if self._classpath:
            find_jdk(self._classpath.java_version)  # or each student would be blamed for its lack
        self._sandbox = None
        if study.download and has_submissions(study) and study.root.tournament.sandbox:
            self._sandbox = Sandbox(self._classpath, [Path(study.download), private, Path.cwd()])
        if study.download:
            self._add_submissions(Path(study.download))
        else:
            self.by_name = {job.name: [self._entry(job, n)] for n, job in study.jobs.items()}

    def keep_download_in(self, folder: Path) -> None:
        if self._study.download:
            with contextlib.closing(Download(Path(self._study.download))) as download:
                download.keep_in(folder)
        else:  # the tournament may have begun with a download, and go on with a list
            (folder / COPY).unlink(missing_ok=True)

    def compile_once(self) -> None:
        """Compile the engine here, so that not every entry's process has to."""
        setup = self._study.first_job.setup
        import_engines()
        setup.arena().compile()
        if self._sandbox:
            self._sandbox.share_compiled_code(setup)

    def remarks(self, counted: Sequence[Entry]) -> list[str]:
        """List what the lecturer should know of a download."""
        in_java = [entry.name for entry in counted if entry.job.agent.plugin.kind == "java"]
        remarks = [self._left_out] if self._left_out else []
        if in_java and not self._classpath:
            remarks.append(
                f"In Java, and so not played: {first_few(in_java, 5)}; {java.NO_CLASSPATH}."
            )
        return remarks

    def _add_submissions(self, path: Path) -> None:
        with contextlib.closing(Download(path)) as download:
            self._left_out, submissions = download.remark(), download.submissions
            check_names(str(path), [submission.name for submission in submissions])
            with progress_bar(len(submissions), "finding the agents", "entry") as advance:
                for submission in submissions:
                    self.by_name[submission.name] = own = list(self._candidates(submission))
                    for entry in own:
                        entry.others = [other for other in own if other is not entry]
                    advance(1)

    def _candidates(self, submission: Submission) -> Iterator[Entry]:
        shared, name = self._study.first_job, submission.name
        keys = shared.config["agent"] | (
            {"classpath": str(self._classpath)} if self._classpath else {}
        )
        candidates = candidates_in(submission, keys.get("controller"), shared.setup.rules.name)
        for candidate in candidates:
            plugin, own = candidate.plugin(name), keys
            if self._classpath or plugin.kind == "java":
                own = for_its_language(keys, keys, plugin.kind == "java")
            config = shared.config | {"agent": own | {"plugin": name}}
            job = Job(name, config, shared.setup, spec_of(config, plugin, candidate.snapshot))
            subfolder = f"{name} {candidate.label}" if len(candidates) > 1 else name
            handed_in = HandedIn(submission, candidate, self._sandbox)
            yield self._entry(
                with_patience(job, self._study.root), entry_folder_name(subfolder), handed_in
            )

    def _entry(self, job: Job, subfolder: str, handed_in: HandedIn | None = None) -> Entry:
        folder = self._folder_of(subfolder)
        if folder.exists():
            folder.check_drops_no_game(len(job.setup.seeds), seeds_of(folder.manifest.config))
        return Entry(job, folder, self._parent, self._study.root.tournament, handed_in)
