"""Writes a ranking as CSV, Markdown, plots and one page."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pacexp.base import files
from pacexp.display import pages
from pacexp.display.reports.plots.drawing import Plot
from pacexp.display.reports.plots.ranking_plots import measure_plot, ranking_plots
from pacexp.display.reports.ranking import Ranking
from pacexp.display.reports.sentences.describe_run import settings_in_words
from pacexp.display.reports.tables.latex_word import latex_table, word_table
from pacexp.display.text import Table, markdown_text
from pacexp.runs.keys import shared_settings
from pacexp.runs.overwriting import make_room_for_report
from pacexp.runs.own_files import REPORT_INDEX

_SHORT_TABLE_ROWS = 8
_MOST_PRINTED_ROWS = 100
_HOW_TO_READ = (
    "A rank is the range of places that the proven differences leave open. In brackets, 95% "
    "intervals."
)
_METHOD = (
    "The order of the rows proves nothing. A rank is the range of places that the proven "
    "differences leave open, with at most a 5% chance of any false one. An interval describes one "
    "run alone, and allows for a long upper tail; no method can allow for a rare high score that "
    "no game has shown yet."
)


class Part(NamedTuple):
    """Of a report, under one heading."""

    heading: str
    lines: Sequence[str] = ()
    plots: Mapping[str, Plot] = {}
    table: Table | None = None


def write_report(
    ranking: Ranking,
    folder: Path,
    failures: Mapping[str, str],
    games: Mapping[str, str] | None = None,
    check: Ranking | None = None,
) -> None:
    """`games` are replay pages by their names. A tuning leads with its `check` on fresh seeds."""
    plots, tables = ranking_plots(ranking), {"Trials" if check else "Runs": ranking.table()}
    written: dict[str, str | bytes] = {"report.csv": files.csv_text(ranking.csv_rows())}
    if check:
        name, plot = measure_plot(check, check.keys[0])
        caption = f"The winner and the default, {check.title.lower()}. Bars are 95% intervals."
        plots = {name: plot._replace(caption=caption)} | plots
        tables = {check.title: check.table(), **tables}
    elif section := ranking.section:
        plots = section.plots() | plots
        tables = {section.title: section.table, **tables}
        written |= section.files()
    table = (check or ranking).table_for_print()
    if len(table.rows) <= _MOST_PRINTED_ROWS:
        note = f"{_played(check or ranking)} {_HOW_TO_READ}"
        if failures:
            note += f" Failed, and left out: {', '.join(failures)}."
        written["ranking.tex"] = latex_table(table, note)
        written["ranking.docx"] = word_table(table, ranking.title, note)
    written |= games or {}
    for name, plot in plots.items():
        written |= {f"{name}.png": plot.png, f"{name}.pdf": plot.pdf}
    parts = [part for part in _parts(ranking, plots, tables, failures) if any(part[1:])]

    make_room_for_report(folder, written)
    files.write(folder / REPORT_INDEX, _markdown(ranking.title, parts, list(written)))
    for name, content in written.items():
        files.write(folder / name, content)
    others = [name for name in written if not name.endswith((".png", ".pdf"))]
    shown = {"title": ranking.title, "parts": parts, "method": _METHOD, "files": others}
    files.write(folder / "report.html", pages.render("report.html", **shown))


def _parts(
    ranking: Ranking,
    plots: Mapping[str, Plot],
    tables: Mapping[str, Table],
    failures: Mapping[str, str],
) -> Iterator[Part]:
    answers, details = ranking.answers_and_details()
    first, *more = plots.items()
    short = {name: table for name, table in tables.items() if len(table.rows) <= _SHORT_TABLE_ROWS}
    yield Part("Findings", answers, dict([first]))
    yield Part("In detail", [*details, _played(ranking)])
    yield Part("Failed jobs", [f"{job}: {why}" for job, why in failures.items()])
    yield from (Part(name, table=table) for name, table in short.items())
    yield Part("More plots", plots=dict(more))
    yield from (Part(name, table=table) for name, table in tables.items() if name not in short)


def _played(ranking: Ranking) -> str:
    return f"Played: {settings_in_words(shared_settings([run.settings for run in ranking.runs]))}."


def _markdown(title: str, parts: list[Part], written: list[str]) -> str:
    """It links every file of the report, which is how they are known to be ours."""
    blocks, figures = [f"# {markdown_text(title)}"], 0
    for part in parts:
        blocks += [f"## {part.heading}", "\n".join(f"- {markdown_text(x)}" for x in part.lines)]
        for name, plot in part.plots.items():
            figures += 1
            caption = f"Figure {figures}. {markdown_text(plot.caption)}"
            blocks += [f"![Figure {figures}]({name}.png)", f"*{caption}* [PDF]({name}.pdf)"]
        blocks.append(part.table.markdown() if part.table else "")
    others = [f"[{name}]({name})" for name in written if not name.endswith((".png", ".pdf"))]
    blocks += [_METHOD, f"Files: {', '.join(others)}"]
    return "\n\n".join(filter(None, blocks)) + "\n"
