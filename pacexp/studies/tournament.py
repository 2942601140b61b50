"""A tournament is a race in which every place is to be settled, and whose entries may be broken."""

import dataclasses
from collections.abc import Iterator, Sequence

from pacexp.base import messages, scratch
from pacexp.base.errors import PacexpError
from pacexp.classroom.entry import Entry, best_of
from pacexp.classroom.scale import Scale
from pacexp.classroom.submissions.platforms import MOODLE
from pacexp.classroom.submissions.sheet import Sheet
from pacexp.config.jobs import JobMaker
from pacexp.config.request import read_single
from pacexp.config.tournaments import make_tournament, split_off_agents
from pacexp.config.unused import check_are_taken, check_keys
from pacexp.display.document import Document, Section, Summary
from pacexp.display.reports.courses import charles
from pacexp.display.reports.grading.handing_back import GRADES, sheet_remarks
from pacexp.display.reports.grading.submissions import submission_lines
from pacexp.display.reports.tournament import write_tournament_report
from pacexp.display.text import Table, counted
from pacexp.play.run import Run
from pacexp.runs import schema
from pacexp.runs.finished.load import by_rank, study_result
from pacexp.runs.folder import RunFolder, resume_command
from pacexp.runs.manifest import Manifest
from pacexp.runs.results import Result, under_rules
from pacexp.runs.study import Study
from pacexp.stats.measures import SCORE
from pacexp.stats.race import Race
from pacexp.studies import stopping
from pacexp.studies.command import command
from pacexp.studies.entries import Entries, has_submissions
from pacexp.studies.runner import Runner, agents_of
from pacexp.studies.side_by_side import side_by_side

# A tournament takes these metrics from the entry with the best mean, for lists of runs to show.
_LEADERS_METRICS = (
    *("score_mean", "score_ci_low", "score_ci_high", "win_rate"),
    *("nodes_expanded", "search_bytes_peak", "agent_bytes_peak", "memory_bytes", "games_cut_off"),
)


class Tournament(Runner):
    """A submission has an entry for each agent that it could mean, and the best of them counts."""

    def is_of_a_class(self) -> bool:
        return gives_marks(self.study) or has_submissions(self.study) or super().is_of_a_class()

    def manifest(self) -> Manifest:
        is_own = bool(self.study.download) and not has_submissions(self.study)
        return dataclasses.replace(super().manifest(), has_own_agents=is_own or None)

    def rounds(self) -> Iterator[stopping.Round]:
        self._sheet = sheet_of(self.study)
        self.folder.check_resumable(self.manifest())
        self._entries = Entries(self.study, self.job_folder, self.manifest().id, self.folder.path)
        by_name, games = self._entries.by_name, len(self.study.first_job.setup.seeds)
        self.runs = [entry for candidates in by_name.values() for entry in candidates]
        score = under_rules(SCORE, self.study.first_job.config)
        self._race = Race(list(by_name), games, self.study.root.tournament.alpha, score)
        return stopping.every_place(by_name, self._race, all_games=gives_marks(self.study))

    def check_can_start(self) -> None:
        """Even if every entry has failed, the table is worth having: it gives the causes."""
        check_are_taken(self.typed, agents_of(self.runs))

    def begin(self) -> None:
        super().begin()
        self._entries.keep_download_in(self.folder.path)
        if not gives_marks(self.study) and (self.folder.path / GRADES).exists():
            messages.warn(f"this gives no marks, so {GRADES} stays as it was; add tournament.scale")
        self._entries.compile_once()

    def announce(self, runs: Sequence[Run]) -> str:
        return f"{len({run.name for run in runs})} entries"

    def finish(self) -> tuple[Result, Summary]:
        best = {name: best_of(own) for name, own in self._entries.by_name.items()}
        entries, places, root = list(best.values()), self._race.places(), self.study.root
        results = []
        for entry in (entry for entry in entries if not entry.failure):
            memory, rank = entry.measured["rss_bytes_peak"], places[entry.name].rank
            more = {"rss_bytes_peak": memory, "rank": rank}
            results.append(self.close_run(entry, bool(root.pictures), more))
        if not self.study.download:  # only now are the files of the entries' parameters known
            jobs = self.study.jobs.items()
            kept = {
                name: job.with_snapshot(best[job.name].job.agent.snapshot) for name, job in jobs
            }
            dataclasses.replace(self.study, jobs=kept).save(self.folder)
        self._keep_only(best)  # MLflow logs the entries on another core meanwhile
        remarks, is_marked = self._entries.remarks(entries), gives_marks(self.study)
        summary = write_tournament_report(
            self.folder, entries, self._race, remarks, root.pictures is not False, is_marked
        )
        if is_marked:
            from pacexp.display.reports.grading.gradebook import write_gradebook  # it needs numba

            marks = write_gradebook(entries, self.folder, scale_of(self.study), self._sheet)
            steps = summary.next_steps | marks.next_steps
            summary = Summary(f"{summary.text}\n\n{marks.text}", steps, summary.findings)
        results = by_rank(results)
        games = sum(len(result.games) for result in results)
        metrics: dict[str, float] = {
            "entries_ranked": len(results),
            "entries_failed": len(entries) - len(results),
            "games": games,
            "games_saved": len(results) * len(self.study.first_job.setup.seeds) - games,
        }
        leader = max(results, key=lambda entry: entry.metrics["score_mean"], default=None)
        if leader:
            metrics |= {n: leader.metrics[n] for n in _LEADERS_METRICS if n in leader.metrics}
        failure = None if results else "every entry failed; the table gives the causes"
        self.folder.finish(metrics, failure, best=leader and leader.name, findings=summary.findings)
        return study_result(self.folder, results), summary

    def _keep_only(self, best: dict[str, Entry]) -> None:
        """Leave one run folder for each name, and log it. A resume brings the others back."""
        for entry in best.values():
            for other in (other for other in entry.others if other.has_begun):
                if not other.failure:
                    self.close_run(other, pictures=False)
                other.stop_playing()
            entry.stop_playing()
        for job in filter(RunFolder.is_readable, self.folder.jobs()):
            if (counted := best.get(job.manifest.name)) and counted.folder.path != job.path:
                counted.replaced.append(job.set_aside(until_needed=True))
        for entry in best.values():
            self.warn_about(entry.folder)
            if entry.was_killed:
                resume = resume_command(self.folder)
                messages.warn(f"entry {entry.name} was killed from outside; {resume} plays it on")
            for replaced in (our_id for own in [entry, *entry.others] for our_id in own.replaced):
                self.tracker.retire(replaced)
            self.tracker.log(entry.folder)


def gives_marks(study: Study) -> bool:
    return study.root.report == "charles" or study.root.tournament.scale is not None


def scale_of(study: Study) -> Scale | None:
    given = study.root.tournament.scale
    if given is None and study.root.report == "charles":
        return charles.usual_scale(study.first_job.setup.rules.name)
    return None if given is None else Scale.of(given)


def sheet_of(study: Study) -> Sheet | None:
    scale = scale_of(study)
    return read_sheet(study.root.tournament, scale and scale.points[-1])


def read_sheet(keys: schema.Tournament, most: float | None) -> Sheet | None:
    """The sheet is read before anything plays, so that a wrong file costs no time."""
    if keys.sheet is None:
        return None
    sheet = Sheet(keys.sheet, keys.sheet_column)
    if most is None:
        raise PacexpError(
            'tournament.sheet needs points; add a scale, as in "tournament.scale={5000:0,10000:10}"'
        )
    allowed = sheet.most_points
    if sheet.platform == MOODLE and allowed is not None and most > allowed:
        raise PacexpError(
            f"the marks go up to {most:g} points, and Moodle would skip marks over the "
            f"{allowed:g} of {sheet.path}; raise that maximum, or for agents set a "
            f"tournament.scale that ends at {allowed:g}"
        )
    if allowed not in (None, most):
        messages.warn(
            f"the marks go up to {most:g} points and {sheet.path} up to {allowed:g}; "
            "they are not rescaled, so check that both are meant"
        )
    return sheet


def dry_run(arguments: Sequence[str]) -> str:
    """For `--dry-run`, each agent plays a few ticks as in the real run. Nothing is stored."""
    agents, keys = split_off_agents(arguments)
    with command():
        request = read_single(keys, "tournament")
        study = make_tournament(agents, request, JobMaker())
        typed = check_keys(request, "tournament", study, RunFolder(request.folder()))
        sheet, folder = sheet_of(study), scratch.new_folder()
        found = Entries(study, lambda name: RunFolder(folder / name), "", folder)
        found.compile_once()
        playing = [entry for own in found.by_name.values() for entry in own if not entry.failure]
        check_are_taken(typed, agents_of(playing))
        side_by_side([e.try_out for e in playing], study.root.workers, "trying the agents", "agent")
    entries = [best_of(own) for own in found.by_name.values()]
    heading = ("student", "id", "entry", "language", "agent, or the problem")
    lines = submission_lines(entries) + found.remarks(entries)
    lines += sheet_remarks(sheet, [(entry.student, entry.submission) for entry in entries])
    problems = counted(sum(bool(e.failure) or e.lacks_a_candidate for e in entries), "problem")
    lines.append(f"{len(entries):,} found, with {problems}. Nothing was stored.")
    table = Table(heading, [*map(_dry_run_row, entries)], optional=("language", "entry"))
    return Document("", [Section("", [table]), Section("", lines)]).text()


def _dry_run_row(entry: Entry) -> list[str]:
    plugin, handed_in = entry.job.agent.plugin, entry.handed_in
    more = len(handed_in.submission.items) - 1 if handed_in else 0
    known = [*entry.student, f"{entry.name} and {more} more" if more else entry.name]
    if entry.failure:
        return [*known, "", f"PROBLEM: {entry.status}"]
    others = f" and {len(entry.others)} more" if entry.others else ""
    return [*known, plugin.kind, f"{entry.file or plugin}{others}"]
