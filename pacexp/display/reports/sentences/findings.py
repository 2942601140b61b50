"""What a ranking proves, in plain words."""

from collections.abc import Iterator, Mapping, Sequence

from pacexp.display.reports.courses.course import CourseReport
from pacexp.display.reports.sentences.key_findings import KeyFindings, key_findings
from pacexp.display.text import MISSING
from pacexp.runs.finished.finished_run import FinishedRun, are_identical
from pacexp.runs.finished.groups import Group
from pacexp.runs.finished.labels import RUN, VERSION, Labels, name_of, swept_values
from pacexp.runs.finished.ranking import Ranking
from pacexp.runs.keys import differences
from pacexp.stats.measures import DEATHS, TICKS, Measure

_MOST_NAMED = 8


class Findings:
    """The sentences of a ranking. A report leads with the answers, and the details come later."""

    def __init__(self, lines: Sequence[str], details: Sequence[str]) -> None:
        self.lines, self.details = list(lines), list(details)

    @property
    def answers(self) -> list[str]:
        return [line for line in self.lines if line not in self.details]

    def add(self, lines: Sequence[str], are_details: bool = False) -> None:
        self.lines += lines
        self.details += lines if are_details else ()


def findings_of(
    ranking: Ranking, swept: Sequence[str] | None, course: CourseReport | None
) -> Findings:
    """Say what the ranking proves. A `course`'s answers replace the findings on each key."""
    answers = course.answers if course else ()
    of_keys = KeyFindings() if answers else key_findings(ranking.runs, swept or (), ranking.rules)
    general = _general_findings(ranking, swept, of_keys)
    lines = [*general.lines, *(course.findings if course else ())]
    return Findings(lines, [x for x in lines if x not in answers] if answers else general.details)


def who_is_best(
    group: Group,
    measure: Measure,
    named: str,
    is_settled: bool,
    unproven: str = "Nothing is proven",
) -> str:
    """Say which of the group could be the best. `named` has the names of those runs."""
    best, count = len(group.contenders), len(group.runs)
    if best == count and is_settled:
        return f"None of the {count} is better than another."
    if best == count:
        return f"{unproven}: any of the {count} could have the best {measure.title}."
    if is_settled:
        return f"Proven best in {measure.title}: {named}."
    return f"{best} of {count} could have the best {measure.title}: {named}."


def _general_findings(
    ranking: Ranking, swept: Sequence[str] | None, of_keys: KeyFindings
) -> Findings:
    lines, runs, labels, measure = [], ranking.runs, ranking.labels, ranking.measure
    groups = _by_title(ranking.groups)
    rivals = {title: group for title, group in groups.items() if len(group.runs) > 1}
    if len(groups) > 1:
        lines.append(
            "Runs on different mazes, levels, engines or seeds are not ranked against each other"
            + ("." if rivals else ", so none of these is.")
        )
    for title, group in rivals.items():
        where = f"With {title}: " if len(groups) > 1 else ""
        own = _of_group(group, _within(group, labels), measure, of_keys.any_proven)
        lines += [where + line for line in own]
    lines += of_keys.lines
    if swept and not set(swept) <= labels[runs[0]].keys():  # no agent has read one of them
        labels = {run: swept_values(run.manifest, swept) for run in runs}
    idle = [key for key in labels[runs[0]] if _changed_nothing(key, labels)]
    lines += [f"{key} changed nothing at all: every game ended alike." for key in idle]
    twins = [twins for group in rivals.values() for twins in _twins(group, labels, idle)]
    alike = [f"These played identical games: {_named(runs, labels)}." for runs in twins]
    lines += alike
    rules = {key for group in rivals.values() for key in differences([r.rules for r in group.runs])}
    if rules:
        lines.append(f"They differ in {', '.join(sorted(rules))}, so some play an easier game.")
    lines += [f"Note that {warning}." for warning in measure_warnings(runs, measure)]
    return Findings(lines, alike[1:])


def measure_warnings(runs: Sequence[FinishedRun], measure: Measure) -> list[str]:
    lost = [game["outcome"] == "lost" for run in runs for game in run.games]
    if measure is TICKS and any(lost):
        return ["fewer ticks count as better, but a lost game is short too; see metric=win as well"]
    if measure is DEATHS and 2 * sum(lost) > len(lost):
        return [
            "most of these games were lost, which costs every life, and a high score earns "
            "more lives to lose; see metric=score as well"
        ]
    return []


def _of_group(group: Group, labels: Labels, measure: Measure, key_is_proven: bool) -> Iterator[str]:
    best = group.contenders
    unproven = "No single job is proven best" if key_is_proven else "Nothing is proven"
    yield who_is_best(group, measure, _named(best, labels), group.has_a_best, unproven)
    if worse := [run for run in group.runs if run not in best]:
        yield f"Proven worse: {_named(worse, labels)}."


def _by_title(groups: Sequence[Group]) -> dict[str, Group]:
    """Give each group a title, which names what sets it apart from the others."""
    arenas = [_where(group.runs[0]) for group in groups]
    keys = differences(arenas)
    if "engine" in keys:  # each engine has its own defaults
        same_engine = ([a for a in arenas if a["engine"] == own["engine"]] for own in arenas)
        within = {key for alike in same_engine for key in differences(alike)}
        keys = [key for key in keys if key in within or not key.startswith("engine.")]
    titles = [" ".join(f"{key}={arena[key]}" for key in keys) for arena in arenas]
    if len(set(titles)) < len(titles):  # as for two versions of a maze file
        titles = [f"{title} (group {count})".strip() for count, title in enumerate(titles, 1)]
    return dict(zip(titles, groups, strict=True))


def _where(run: FinishedRun) -> dict[str, object]:
    maze = {key: value for key, value in run.settings.items() if key.startswith("maze")}
    maze.pop("maze.path", None)
    generated = dict.fromkeys(("maze.width", "maze.height", "maze.seed", "maze.count"), MISSING)
    return run.arena | generated | maze | {"seed": run.seeds[0]}


def _within(group: Group, labels: Labels) -> Labels:
    """Return the labels of the group's runs, without the keys that all of them share."""
    keys = differences([labels[run] for run in group.runs])
    return {run: {key: labels[run][key] for key in keys} for run in group.runs}


def _changed_nothing(key: str, labels: Labels) -> bool:
    """Return whether some runs differ in this key alone, and all such runs played alike."""
    if key in (RUN, VERSION, "games"):
        return False
    alike: dict[str, list[FinishedRun]] = {}
    for run, own in labels.items():
        alike.setdefault(_apart_from([key, RUN, "games"], own), []).append(run)
    varied = [runs for runs in alike.values() if len({str(labels[r][key]) for r in runs}) > 1]
    return bool(varied) and all(are_identical(runs[0], run) for runs in varied for run in runs)


def _twins(group: Group, labels: Labels, idle: Sequence[str]) -> list[list[FinishedRun]]:
    """Find runs with identical games, unless the keys that changed nothing explain that."""
    by_games: dict[object, list[FinishedRun]] = {}
    for run in group.runs:
        by_games.setdefault(run.endings, []).append(run)
    unexplained = [*idle, RUN] if idle else []
    return [
        runs
        for runs in by_games.values()
        if len({_apart_from(unexplained, labels[run]) for run in runs}) > 1
    ][:_MOST_NAMED]


def _apart_from(keys: Sequence[str], label: Mapping[str, object]) -> str:
    return str({key: value for key, value in label.items() if key not in keys})


def _named(runs: Sequence[FinishedRun], labels: Labels) -> str:
    names = "; ".join(name_of(labels[run]) for run in runs[:_MOST_NAMED])
    more = len(runs) - _MOST_NAMED
    return f"{names}; and {more:,} more" if more > 0 else names
