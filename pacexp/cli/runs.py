"""The commands `pacexp runs` and `pacexp report` list and rank the runs that have been made."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.cli.compare import add_metric_option, split_off_metric
from pacexp.cli.parser import Parser
from pacexp.display.reports.sentences.describe_run import result_in_brief
from pacexp.display.reports.sweep import REPORT_PAGE
from pacexp.display.text import Table, shortened
from pacexp.runs.folder import RunFolder
from pacexp.runs.recent import (
    OUTPUTS,
    find_runs,
    folder_given,
    newest_first,
    runs_made_here,
    started,
)
from pacexp.studies.report import report_on

_LONGEST_NAME = 56


def runs_command(arguments: list[str]) -> None:
    parser = Parser("runs", "List recent runs. The top two are `last` and `previous` elsewhere.")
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
    now = datetime.now().strftime("%Y-%m-%d_%H-%M-%S-%f")
    out = folder_given(options.out) if options.out else Path(OUTPUTS, "reports", now)
    summary = report_on(runs_in(folders), measure, out)
    print(f"{summary}\n\nReport: {out / REPORT_PAGE}")


def runs_in(folders: Sequence[str]) -> list[RunFolder]:
    found: dict[Path, RunFolder] = {}
    for folder in folders or [OUTPUTS]:
        runs = {run.path: run for run in find_runs(folder_given(folder))}
        if not runs:
            raise PacexpError(f"no run folder at or under {folder}; give a folder of pacexp's runs")
        found |= runs
    return list(found.values())
