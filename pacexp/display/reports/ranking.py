"""Ranks finished runs: a table and plots, as text, CSV, Markdown and one page."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path

from pacexp.base import files
from pacexp.display import pages
from pacexp.display.reports.courses import course_of
from pacexp.display.reports.plots import COLOURS, Point, line_plot
from pacexp.display.text import MISSING, Table, held, markdown_text, number, reported, size, span
from pacexp.experiment.folder import RunFolder
from pacexp.experiment.keys import differing_keys, flattened

_METHOD = (
    "Intervals are Student's t at 95%. Scores have a long upper tail, so read the median beside "
    "the mean. Runs whose intervals overlap may not differ at all."
)
_TERMINAL_ROWS = 50
_REPORTED = ("nodes_per_second", "search_bytes_peak")  # by the agent, if it does


class Ranking:
    """`keys` tell the runs apart; None works them out. `check` is a second, smaller ranking."""

    def __init__(
        self,
        title: str,
        runs: Sequence[RunFolder],
        keys: Sequence[str] | None,
        failures: Mapping[str, str] | None = None,
        notes: Sequence[str] = (),
        check: "Ranking | None" = None,
    ) -> None:
        self.title, self.failures, self.notes, self.check = title, failures or {}, notes, check
        self.results = results = [run.result() for run in runs]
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

        course = course_of(run.manifest for run in runs)
        self._section = course.section(results, [run.manifest for run in runs])
        self._course_cells = {
            result.folder: course.columns(run.manifest, result.metrics)
            for run, result in zip(runs, results, strict=True)
        }

    def text(self) -> str:
        heading, rows = table = self.table()
        if self._section:
            return f"{table.text()}\n\n{self._section.text}"
        text = f"{self.title}\n{Table(heading, rows[:_TERMINAL_ROWS]).text()}"
        more = len(rows) - _TERMINAL_ROWS
        return f"{text}\n... and {more} more in report.csv" if more > 0 else text

    def write(self, folder: Path) -> None:
        tables: dict[str, Table] = {}
        plots, csv_files = self._plots(), {"report.csv": files.csv_text(self._csv_rows())}
        if self.check:
            tables[self.check.title] = self.check.table()
        if self._section:
            tables[self._section.title] = self._section.table
            plots = self._section.plots | plots
            csv_files |= self._section.csv_files
        tables["Trials, on the tuning seeds" if self.check else "Ranking"] = self.table()

        files.make_folder(folder)
        for name, picture in plots.items():
            files.write(folder / name, picture)
        for name, text in csv_files.items():
            files.write(folder / name, text)
        files.write(folder / "report.md", self._markdown(tables, list(plots)))
        shown = {"notes": self.notes, "failures": self.failures, "method": _METHOD}
        page = pages.render("report.html", title=self.title, tables=tables, plots=plots, **shown)
        files.write(folder / "report.html", page)

    def table(self) -> Table:
        rows = []
        for rank, result in enumerate(self.ranked, 1):
            metrics = result.metrics
            figures = {
                "games": number(metrics["games"]),
                "mean": number(metrics["score_mean"]),
                "95% interval": span(metrics["score_ci_low"], metrics["score_ci_high"]),
                "median": number(metrics["score_median"]),
                "wins": f"{metrics['win_rate']:.0%}",
                "nodes/s": number(reported(metrics["nodes_per_second"])),
                "search": size(reported(metrics["search_bytes_peak"])),
                "agent memory": held(metrics),
                **self._course_cells[result.folder],
            }
            values = map(str, self._values[result.folder].values())
            rows.append([str(rank), *values, *figures.values()])
        return Table(["rank", *self.keys, *figures], rows)

    def _markdown(self, tables: Mapping[str, Table], plots: Sequence[str]) -> str:
        parts = [f"# {markdown_text(self.title)}", *map(markdown_text, self.notes)]
        parts += [f"## {heading}\n\n{table.markdown()}" for heading, table in tables.items()]
        parts += [_METHOD]
        parts += [markdown_text(f"Failed: {job}: {why}") for job, why in self.failures.items()]
        parts += [f"![{name}]({name})" for name in plots]
        return "\n\n".join(parts) + "\n"

    def _csv_rows(self) -> list[Sequence[object]]:
        names = list(dict.fromkeys(name for result in self.results for name in result.metrics))
        names = [name for name in names if name not in self.keys]
        rows: list[Sequence[object]] = [["rank", *self.keys, *names, "folder"]]
        for rank, result in enumerate(self.ranked, 1):
            metrics = (result.metrics.get(name, math.nan) for name in names)
            rows.append([rank, *self._values[result.folder].values(), *metrics, str(result.folder)])
        return rows

    def _plots(self) -> dict[str, bytes]:
        plots = {}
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
        plots["agent_memory.png"] = self._plot(main, "agent_bytes_peak", "agent memory (MB)", 1e6)
        return plots

    def _plot(self, key: str, metric: str, y_label: str, unit: float = 1) -> bytes:
        """`metric` against `key`, with a line for each choice of the other keys if they are few."""
        lines: dict[str, list[Point]] = {}
        for result in self.results:
            values, m = self._values[result.folder], result.metrics
            label = ", ".join(f"{k.rpartition('.')[2]}={v}" for k, v in values.items() if k != key)
            interval = (m["score_ci_low"], m["score_ci_high"]) if metric == "score_mean" else ()
            x = values[key] if isinstance(values[key], int | float) else str(values[key])
            y = reported(m[metric]) if metric in _REPORTED else m.get(metric, math.nan)
            lines.setdefault(label, []).append(Point(x, y / unit, *interval))
        if len(lines) > len(COLOURS):
            points = [point for line in lines.values() for point in line]
            return line_plot({"": {"": points}}, key, y_label, joined=False)
        return line_plot({"": lines}, key, y_label)
