"""The commands `pacexp runs` and `pacexp report` list and rank the runs that have been made."""

import math
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.cli.compare import add_metric_option, split_off_metric
from pacexp.cli.parser import Parser
from pacexp.display.text import Table, counted, number, shortened
from pacexp.runs.finished.labels import versions_of
from pacexp.runs.folder import MANIFEST, RunFolder
from pacexp.runs.manifest import Manifest
from pacexp.runs.recent import (
    OUTPUTS,
    find_runs,
    folder_given,
    newest_first,
    runs_made_here,
    started,
)
from pacexp.studies.report import report_on

_MOST_WORDS, _LONGEST_WORD, _LONGEST_NOTE = 12, 36, 56
_PARTS = {"run": "game", "sweep": "job", "tuning": "job", "tournament": "agent"}
_RUNS = """\
List recent runs with their mean scores. A sweep or a tournament shows that of its leader. In \
other commands, the top two runs are called `last` and `previous`."""


def runs_command(arguments: list[str]) -> None:
    parser = Parser("runs", _RUNS)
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
    print(runs_table(runs[: options.n], runs).text())
    if len(runs) > options.n:
        print(f"... and {len(runs) - options.n:,} more; -n {len(runs)} shows all")


def runs_table(runs: Sequence[RunFolder], among: Sequence[RunFolder]) -> Table:
    """An agent's versions are numbered `among` all the runs, shown or not."""
    played = {run: job for run in among if (job := _its_one_agent(run))}
    versions, rows = versions_of(played), []
    for run in runs:
        name, note = "?", ""
        if run.is_readable():
            name, note = run.manifest.name, run.manifest.config.get("note") or ""
        score, size, state = _result(run)
        label = " ".join(shortened(word, _LONGEST_WORD) for word in name.split()[:_MOST_WORDS])
        remarks = [versions.get(run), state, shortened(note, _LONGEST_NOTE)]
        label += "".join(f" ({text})" for text in remarks if text)
        time = datetime.fromtimestamp(started(run)).strftime("%Y-%m-%d %H:%M")
        rows.append([time, label, size, score, messages.relative_path(run.path)])
    return Table(("started", "name", "size", "score", "folder"), rows, ("started", "size"))


def _result(run: RunFolder) -> tuple[str, str, str]:
    """Return the mean score, which for a study is its best job's; its size; and any trouble."""
    try:
        status, kind = run.status(), run.manifest.kind
        if not run.is_finished():
            return "", "", status if status in ("running", "failed") else "unfinished"
        metrics = run.metrics()
    except PacexpError:
        return "", "", "damaged"
    count = metrics.get("entries_ranked", metrics.get("jobs", metrics.get("games", 0)))
    troubles = {"partly failed": status != "finished", "cut off": metrics.get("games_cut_off")}
    state = ", ".join(text for text, applies in troubles.items() if applies)
    return number(metrics.get("score_mean", math.nan)), counted(int(count), _PARTS[kind]), state


def _its_one_agent(run: RunFolder) -> Manifest | None:
    """Return a manifest that names the agent of a run, or of a study that plays only one."""
    if not run.is_readable() or run.manifest.kind == "run":
        return run.manifest if run.is_readable() else None
    if run.manifest.kind == "tournament" or "agent" in (run.manifest.swept or ()):
        return None
    jobs = (RunFolder(path.parent) for path in run.path.glob(f"*/{MANIFEST}"))
    return next((job.manifest for job in jobs if job.is_readable()), None)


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
    print(report_on(runs_in(folders), measure, out))


def runs_in(folders: Sequence[str]) -> list[RunFolder]:
    found: dict[Path, RunFolder] = {}
    for folder in folders or [OUTPUTS]:
        runs = {run.path: run for run in find_runs(folder_given(folder))}
        if not runs:
            raise PacexpError(f"no run folder at or under {folder}; give a folder of pacexp's runs")
        found |= runs
    return list(found.values())
