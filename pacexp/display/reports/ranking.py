"""Ranks finished runs as far as their games prove it: the tables, and the findings in words."""

import math
from collections.abc import Callable, Mapping, Sequence

from pacexp.display.reports.courses import course_of
from pacexp.display.reports.sentences.findings import findings
from pacexp.display.reports.sentences.key_findings import KeyFindings, key_findings
from pacexp.display.text import (
    MISSING,
    Table,
    held,
    number,
    number_format,
    percent,
    printable,
    rank_range,
    reported,
    size,
    span,
)
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.groups import Group, RankingRules, groups_of
from pacexp.runs.finished.labels import RUN, VERSION, labels_of
from pacexp.runs.keys import differences
from pacexp.runs.results import LATER_METRICS
from pacexp.stats.measures import DEATHS, MEASURES, SCORE, WIN

_TERMINAL_ROWS = 50


class Ranking:
    """The `swept` keys tell the runs apart; None works them out."""

    def __init__(
        self,
        title: str,
        runs: Sequence[FinishedRun],
        swept: Sequence[str] | None,
        design: RankingRules,
    ) -> None:
        self.title, self.runs, self.measure = title, runs, design.measure
        self.ranked = design.best_first(runs)
        """In the order of report.csv."""
        self.labels = labels_of(runs, swept)
        self.keys = list(self.labels[runs[0]])
        # In a sweep the names only repeat the values.
        self.printed_keys = [k for k in self.keys if k != RUN or not design.is_grid] or self.keys
        self.groups = _titled(groups_of(runs, design))
        self.places = {
            run: group.places[run] for group in self.groups.values() for run in group.runs
        }
        self._course = course_of(run.manifest for run in runs)
        self.section = self._course.section(self.labels, design.measure)
        is_answered = self.section and self.section.answers
        of_keys = KeyFindings() if is_answered else key_findings(runs, swept or (), design)
        self.findings, self._asides = findings(
            self.groups, self.labels, swept, self.measure, of_keys
        )
        if section := self.section:
            self.findings += section.findings
            if section.answers:
                self._asides = [line for line in self.findings if line not in section.answers]

    def add_asides(self, lines: Sequence[str]) -> None:
        self.findings += lines
        self._asides += lines

    def answers_and_details(self) -> tuple[list[str], list[str]]:
        """The findings that a report leads with, and the others."""
        details = [line for line in self.findings if line in self._asides]
        return [line for line in self.findings if line not in details], details

    def text(self) -> str:
        heading, rows = self.table()
        parts = [f"{printable(self.title)}\n{Table(heading, rows[:_TERMINAL_ROWS]).text()}"]
        if len(rows) > _TERMINAL_ROWS:
            parts[0] += f"\n... and {len(rows) - _TERMINAL_ROWS} more in report.csv"
        if self.section:
            parts.append(self.section.text)
        if self.findings:
            parts.append("\n".join(["Findings:", *(f"  {printable(x)}" for x in self.findings)]))
        return "\n\n".join(parts)

    def table(self) -> Table:
        """Group after group. A rank is the range of places that the proven differences leave."""
        cells, groups = [], list(self.groups.values())
        varying = self._varying()
        means = (measure.metric for measure in MEASURES.values())
        formats = {m: number_format(run.metrics.get(m, 0) for run in self.runs) for m in means}
        for count, group in enumerate(groups, 1):
            for run in group.runs:
                place = self.places[run]
                ranks = {"group": str(count)} if len(groups) > 1 else {}
                alone = len(group.runs) == 1
                ranks["rank"] = MISSING if alone else rank_range(place.best_rank, place.worst_rank)
                if len(groups) == len(self.runs):
                    ranks = {}
                labels = [(key, str(value)) for key, value in self.labels[run].items()]
                cells.append(
                    [*ranks.items(), *labels, *self._figures(run, varying, formats).items()]
                )
        return Table([name for name, _ in cells[0]], [[text for _, text in row] for row in cells])

    def table_for_print(self) -> Table:
        """Narrow enough for A4. Speed and memory have plots."""
        unprinted = set(self.keys) - set(self.printed_keys)
        return self.table().without(*unprinted, "nodes/s", "search memory", "agent memory")

    def csv_rows(self) -> list[Sequence[object]]:
        """The columns of 0.1.0 come first, in its order. `rank` is only the order of the means,
        unless all are one tournament's entries.
        """
        names = dict.fromkeys(n for run in self.runs for n in run.metrics if n != "rank")
        of_one_study = len({run.manifest.parent for run in self.runs}) == 1
        marks = {
            run: self._course.columns(run.manifest, run.metrics).get("mark") for run in self.runs
        }
        first = [name for name in names if name not in (*self.keys, *LATER_METRICS)]
        later = [name for name in LATER_METRICS if name in names]
        keys = [key for key in self.keys if key != VERSION]
        later_keys = [key for key in self.keys if key == VERSION]
        heading = ["rank", *keys, *first, "folder", *later, *later_keys, "best_rank", "worst_rank"]
        is_marked = any(marks.values())
        rows: list[Sequence[object]] = [[*heading, "mark"] if is_marked else heading]
        for rank, run in enumerate(self.ranked, 1):
            label, place = self.labels[run], self.places[run]
            rank = int(run.metrics.get("rank", rank)) if of_one_study else rank
            row = [rank, *(label[key] for key in keys)]
            row += [*(run.metrics.get(name, math.nan) for name in first), str(run.folder.path)]
            row += [run.metrics.get(name, math.nan) for name in later]
            row += [*(label[key] for key in later_keys), place.best_rank, place.worst_rank]
            rows.append([*row, marks[run] or ""] if is_marked else row)
        return rows

    def _varying(self) -> set[str]:
        """The metrics that get a column only where the runs differ in them."""
        names = ("deaths_mean", "games_cut_off")
        known = ({run.metrics[name] for run in self.runs if name in run.metrics} for name in names)
        return {name for name, values in zip(names, known, strict=True) if len(values) > 1}

    def _figures(
        self, run: FinishedRun, varying: set[str], formats: Mapping[str, Callable[[float], str]]
    ) -> dict[str, str]:
        metrics, measure = run.metrics, self.measure
        figures = {"games": number(metrics["games"])}
        shown, score = (
            percent if measure.is_rate else formats[measure.metric],
            formats[SCORE.metric],
        )
        figures[measure.title] = shown(metrics[measure.metric])
        figures["95% interval"] = span(*measure.interval(run.games), shown)
        if measure is SCORE:
            figures["median"] = score(metrics["score_median"])
        else:
            figures[SCORE.title] = score(metrics["score_mean"])
        if measure is not WIN:
            low, high = (round(100 * metrics[f"win_rate_ci_{end}"]) for end in ("low", "high"))
            figures["wins"] = f"{percent(metrics['win_rate'])} ({span(low, high)})"
        if "deaths_mean" in varying and measure is not DEATHS:
            figures["deaths"] = formats[DEATHS.metric](metrics.get(DEATHS.metric, math.nan))
        if "games_cut_off" in varying:
            figures["cut off"] = number(metrics["games_cut_off"])
        return figures | {
            "nodes/s": number(reported(metrics["nodes_per_second"])),
            "search memory": size(reported(metrics["search_bytes_peak"])),
            "agent memory": held(metrics),
            **self._course.columns(run.manifest, metrics),
        }


def _titled(groups: Sequence[Group]) -> dict[str, Group]:
    """Each by what sets it apart from the others."""
    places = [_where(group.runs[0]) for group in groups]
    keys = differences(places)
    if "engine" in keys:  # each has its own defaults
        same_engine = ([p for p in places if p["engine"] == own["engine"]] for own in places)
        within = {key for alike in same_engine for key in differences(alike)}
        keys = [key for key in keys if key in within or not key.startswith("engine.")]
    titles = [" ".join(f"{key}={place[key]}" for key in keys) for place in places]
    if len(set(titles)) < len(titles):  # as for two versions of a maze file
        titles = [f"{title} (group {count})".strip() for count, title in enumerate(titles, 1)]
    return dict(zip(titles, groups, strict=True))


def _where(run: FinishedRun) -> dict[str, object]:
    maze = {key: value for key, value in run.settings.items() if key.startswith("maze")}
    maze.pop("maze.path", None)
    generated = dict.fromkeys(("maze.width", "maze.height", "maze.seed", "maze.count"), MISSING)
    return run.arena | generated | maze | {"seed": run.seeds[0]}
