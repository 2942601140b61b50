"""`pacexp runs` and `report`."""

import contextlib
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from pacexp.base.errors import PacexpError
from pacexp.cli.compare import add_metric_option, split_off_metric
from pacexp.cli.parser import Parser
from pacexp.display.reports.account import result_in_brief
from pacexp.display.reports.ranking import Ranking
from pacexp.display.terminal import messages
from pacexp.display.text import Table, printable, shortened
from pacexp.experiment.field import Design
from pacexp.experiment.folder import RunFolder
from pacexp.experiment.own_files import check_holds_no_other_report
from pacexp.experiment.played import Played
from pacexp.experiment.recent import OUTPUTS, find_runs, newest_first, runs_made_here, started

_LONGEST_NAME = 56


def runs_command(arguments: list[str]) -> None:
    parser = Parser("runs", "List recent runs, newest first. That one is `last` to other commands.")
    parser.add_argument("folders", nargs="*", help="default: the runs made from this folder")
    parser.add_argument("-n", type=int, default=20, help="how many; default: 20")
    options = parser.parse_intermixed_args(arguments)
    if options.n < 1:
        parser.error("-n must be at least 1")
    runs = newest_first(runs_in(options.folders)) if options.folders else runs_made_here()
    if len(options.folders) == 1 and len(runs) == 1:
        runs += runs[0].jobs()
    if not runs:
        return print("No run has been made from this folder. Make one with: pacexp")
    rows = [*map(_row, runs[: options.n])]
    table = Table(("started", "name", "result", "folder", "note"), rows)
    print((table if any(row[-1] for row in rows) else table.without("note")).text(aligned=False))
    if len(runs) > options.n:
        print(f"... and {len(runs) - options.n:,} more; -n {len(runs)} shows all")


def _row(run: RunFolder) -> list[str]:
    name, note = "?", ""
    if run.is_readable():
        name, note = run.manifest.name, run.manifest.config.get("note") or ""
    time = datetime.fromtimestamp(started(run)).strftime("%Y-%m-%d %H:%M")
    name, note = (shortened(str(text), _LONGEST_NAME) for text in (name, note))
    return [time, name, result_in_brief(run), messages.relative_path(run.path), note]


def report_command(arguments: list[str]) -> None:
    parser = Parser("report", "Rank finished runs: a table, its findings, plots and a page.")
    parser.add_argument(
        "folders", nargs="*", help="runs, sweeps or folders of them; default: outputs"
    )
    parser.add_argument("-o", "--out", help="default: a new folder under outputs/reports")
    add_metric_option(parser)
    options = parser.parse_intermixed_args(arguments)
    folders, measure = split_off_metric(options.folders, options.metric)
    found = runs_in(folders)
    jobs = {job.path: job for top in found for job in top.jobs() or [top]}
    failed = {job: why for job in jobs.values() if (why := _cause_of_failure(job))}
    for job, why in failed.items():
        messages.warn(printable(f"{job.manifest.name} has failed, and is not ranked: {why}"))
    finished = [run for job in jobs.values() if job not in failed and (run := _played(job))]
    if not finished:
        raise PacexpError("none of these runs is finished; go on with one through resume=FOLDER")
    from pacexp.display.reports.report_files import write_report  # matplotlib is slow to import

    title, swept, design = f"{len(finished)} runs", None, Design(is_mixed=True)
    if len(found) == 1 and found[0].is_readable():
        study = found[0].manifest
        title, swept, design = study.name, study.swept, Design.of(study)
    ranking = Ranking(title, finished, swept, design._replace(measure=measure or design.measure))
    now = datetime.now().strftime("%Y-%m-%d_%H-%M-%S-%f")
    folder = messages.folder_given(options.out) if options.out else Path(OUTPUTS, "reports", now)
    check_holds_no_other_report(folder, found)
    write_report(ranking, folder, {job.manifest.name: why for job, why in failed.items()})
    print(f"{ranking.text()}\n\nReport: {folder / 'report.html'}")


def _cause_of_failure(job: RunFolder) -> str | None:
    """Of a study's job or entry."""
    is_part = job.is_readable() and job.manifest.parent is not None
    return (job.manifest.error or "").partition("\n")[0] if is_part else None


def _played(folder: RunFolder) -> Played | None:
    with contextlib.suppress(PacexpError):
        if folder.manifest.kind == "run":
            run = Played(folder)
            reads_replays = folder.manifest.config.get("report") == "melbourne"
            if not reads_replays or len(list(run.result.games)) == len(run.games):
                return run
    messages.warn(f"{messages.relative_path(folder.path)} is unfinished or damaged, and left out")
    return None


def runs_in(folders: Sequence[str]) -> list[RunFolder]:
    found: dict[Path, RunFolder] = {}
    for folder in folders or [OUTPUTS]:
        runs = {run.path: run for run in find_runs(messages.folder_given(folder))}
        if not runs:
            raise PacexpError(f"no run folder at or under {folder}; give a folder of pacexp's runs")
        found |= runs
    return list(found.values())
