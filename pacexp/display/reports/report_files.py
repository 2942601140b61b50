"""Writes a ranking as CSV, Markdown, plots and one page."""

from collections.abc import Mapping
from pathlib import Path

from pacexp.base import files
from pacexp.display import pages
from pacexp.display.reports.ranking import Ranking
from pacexp.display.reports.ranking_plots import plot_name, ranking_plots
from pacexp.display.text import Table, markdown_text
from pacexp.experiment.measures import MEASURES

_METHOD = (
    "The order of the rows proves nothing. A rank is the range of places that the proven "
    "differences leave open, with at most a 5% chance of any false one. An interval describes one "
    "run alone, and allows for a long upper tail; no method can allow for a rare high score that "
    "no game has shown yet."
)


def write_report(
    ranking: Ranking,
    folder: Path,
    failures: Mapping[str, str],
    tables: Mapping[str, Table] | None = None,
) -> None:
    """`tables` are shown in place of the ranking's own, by their headings."""
    tables = dict(tables or {"Runs": ranking.table()})
    plots, csv_files = ranking_plots(ranking), {"report.csv": files.csv_text(ranking.csv_rows())}
    if section := ranking.section:
        tables = {section.title: section.table, **tables}
        plots = section.plots | plots
        csv_files |= section.csv_files

    files.make_folder(folder)
    if (folder / "report.csv").exists():  # an earlier report may have gone by another metric
        for name in {plot_name(metric, key) for metric in MEASURES for key in ranking.keys}:
            (folder / name).unlink(missing_ok=True)
    for name, content in {**plots, **csv_files}.items():
        files.write(folder / name, content)  # type: ignore[arg-type]
    parts = [f"# {markdown_text(ranking.title)}", "## Findings"]
    parts += ["\n".join(f"- {markdown_text(finding)}" for finding in ranking.findings)]
    parts += [f"## {heading}\n\n{table.markdown()}" for heading, table in tables.items()]
    parts += [_METHOD, *(markdown_text(f"Failed: {job}: {why}") for job, why in failures.items())]
    parts += [f"![{name}]({name})" for name in plots]
    files.write(folder / "report.md", "\n\n".join(parts) + "\n")
    shown = {"findings": ranking.findings, "failures": failures, "method": _METHOD}
    page = pages.render("report.html", title=ranking.title, tables=tables, plots=plots, **shown)
    files.write(folder / "report.html", page)
