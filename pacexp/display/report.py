"""Compares finished runs: a ranked table and plots, as text, CSV, Markdown and one page."""

import functools
import math
from collections.abc import Mapping, Sequence
from pathlib import Path

from pacexp.base import files
from pacexp.display import pages
from pacexp.display.melbourne import Melbourne
from pacexp.display.plots import COLOURS, Point, line_plot
from pacexp.display.tables import MISSING, Table, markdown_text, number, size, span
from pacexp.experiment.courses import charles_mark
from pacexp.experiment.folder import RunFolder
from pacexp.experiment.naming import differing_keys, flattened
from pacexp.experiment.results import Result

_METHOD = (
    "Intervals are Student's t at 95%. Scores have a long upper tail, so read the median beside "
    "the mean. Runs whose intervals overlap may not differ at all."
)
_TERMINAL_ROWS = 50


class Comparison:
    """`keys` tell the runs apart; None works them out. `check` is a second, smaller comparison."""

    def __init__(
        self,
        title: str,
        results: Sequence[Result],
        keys: Sequence[str] | None,
        failures: Mapping[str, str] | None = None,
        notes: Sequence[str] = (),
        check: "Comparison | None" = None,
    ) -> None:
        self.title, self.results = title, results
        self.failures, self.notes, self.check = failures or {}, notes, check
        self.ranked = sorted(results, key=lambda result: -result.metrics["score_mean"])
        configs = [flattened(result.config) for result in results]
        if keys is None or not all(any(key in config for config in configs) for key in keys):
            keys = differing_keys(configs)
        self._values = {
            result.folder: {key: config.get(key, MISSING) for key in keys}
            for result, config in zip(results, configs, strict=True)
        }
        if not keys or len({str(values) for values in self._values.values()}) < len(results):
            for result in results:
                self._values[result.folder]["run"] = result.name
        self.keys = list(self._values[results[0].folder])
        self._course = {result.config.get("report") for result in results}

    def text(self) -> str:
        if self._melbourne:
            heading = "All levels together (the report also has each level):"
            return f"{self._ranking().text()}\n\n{heading}\n{self._melbourne.table(True).text()}"
        heading_row, rows = self._ranking()
        table = f"{self.title}\n{Table(heading_row, rows[:_TERMINAL_ROWS]).text()}"
        more = len(rows) - _TERMINAL_ROWS
        return f"{table}\n... and {more} more in report.csv" if more > 0 else table

    def write(self, folder: Path) -> None:
        tables = {self.check.title: self.check._ranking()} if self.check else {}
        tables |= {"Melbourne table": self._melbourne.table()} if self._melbourne else {}
        tables["Trials, on the tuning seeds" if self.check else "Ranking"] = self._ranking()
        plots = self._plots()
        files.make_folder(folder)
        for name, picture in plots.items():
            files.write(folder / name, picture)
        files.write(folder / "report.csv", files.csv_text(self._csv_rows()))
        if self._melbourne:
            files.write(folder / "melbourne.csv", files.csv_text(self._melbourne.csv_rows()))
        parts = [f"# {markdown_text(self.title)}", *map(markdown_text, self.notes)]
        parts += [f"## {heading}\n\n{table.markdown()}" for heading, table in tables.items()]
        parts += [_METHOD]
        parts += [markdown_text(f"Failed: {job}: {why}") for job, why in self.failures.items()]
        parts += [f"![{name}]({name})" for name in plots]
        files.write(folder / "report.md", "\n\n".join(parts) + "\n")
        shown = {"notes": self.notes, "failures": self.failures, "method": _METHOD}
        page = pages.render("report.html", title=self.title, tables=tables, plots=plots, **shown)
        files.write(folder / "report.html", page)

    @functools.cached_property
    def _melbourne(self) -> Melbourne | None:
        return Melbourne(self.results) if self._course == {"melbourne"} else None

    def _ranking(self) -> Table:
        heading = ["rank", *self.keys, "games", "mean", "95% interval", "median", "wins"]
        heading += ["nodes/s", "search", "resident"]
        rows = []
        for rank, result in enumerate(self.ranked, 1):
            m = result.metrics
            row = [str(rank), *map(str, self._values[result.folder].values()), number(m["games"])]
            row += [number(m["score_mean"]), span(m["score_ci_low"], m["score_ci_high"])]
            row += [
                number(m["score_median"]),
                f"{m['win_rate']:.0%}",
                number(m["nodes_per_second"]),
            ]
            row += [size(m["search_bytes_peak"]), size(m["rss_bytes_peak"])]
            if self._course == {"charles"}:
                row += [
                    number(m["late_moves"]),
                    charles_mark(RunFolder(result.folder).manifest(), m),
                ]
            rows.append(row)
        return Table(heading + ["late moves", "mark"] * (self._course == {"charles"}), rows)

    def _csv_rows(self) -> list[Sequence[object]]:
        names = list(dict.fromkeys(name for result in self.results for name in result.metrics))
        names = [name for name in names if name not in self.keys]
        rows: list[Sequence[object]] = [["rank", *self.keys, *names, "folder"]]
        for rank, result in enumerate(self.ranked, 1):
            metrics = (result.metrics.get(name, math.nan) for name in names)
            rows.append([rank, *self._values[result.folder].values(), *metrics, str(result.folder)])
        return rows

    def _plots(self) -> dict[str, bytes]:
        plots = {"melbourne.png": self._melbourne.plot()} if self._melbourne else {}
        for key in self.keys:
            name = f"score_by_{files.file_name(key)}.png"
            plots[name] = self._plot(key, "score_mean", "mean score, 95% interval")
        main = "budget" if "budget" in self.keys else self.keys[0]
        plots["speed.png"] = self._plot(
            main, "nodes_per_second", "million nodes expanded a second", 1e6
        )
        plots["search_memory.png"] = self._plot(
            main, "search_bytes_peak", "search memory (kB)", 1e3
        )
        plots["resident_memory.png"] = self._plot(
            main, "rss_bytes_peak", "resident memory (MB)", 1e6
        )
        return plots

    def _plot(self, key: str, metric: str, y_label: str, unit: float = 1) -> bytes:
        """`metric` against `key`, with a line for each choice of the other keys if they are few."""
        lines: dict[str, list[Point]] = {}
        for result in self.results:
            values, m = self._values[result.folder], result.metrics
            label = ", ".join(f"{k.rpartition('.')[2]}={v}" for k, v in values.items() if k != key)
            interval = (m["score_ci_low"], m["score_ci_high"]) if metric == "score_mean" else ()
            x = values[key] if isinstance(values[key], int | float) else str(values[key])
            lines.setdefault(label, []).append(Point(x, m[metric] / unit, *interval))
        if len(lines) > len(COLOURS):
            points = [point for line in lines.values() for point in line]
            return line_plot({"": {"": points}}, key, y_label, joined=False)
        return line_plot({"": lines}, key, y_label)
