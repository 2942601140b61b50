"""The answer of a ranking in a sentence or two: which run leads, and how sure that is."""

from collections.abc import Mapping, Sequence

from pacexp.display.reports.sentences.verdicts import WINS_FIRST, did_best, doubt, proven_best
from pacexp.display.text import MISSING
from pacexp.runs.finished.finished_run import FinishedRun, are_identical
from pacexp.runs.finished.labels import name_of
from pacexp.runs.finished.ranking import Group, Ranking
from pacexp.runs.keys import differences
from pacexp.stats.measures import EXPANDED, WIN

_MOST_NAMED = 2


def answer_of(ranking: Ranking) -> list[str]:
    """Answer for each group that has rivals. Many different answers are summed up in one."""
    answers = answers_by_group(ranking)
    if len(answers) > 1 and len(set(answers.values())) == 1:
        return [f"{next(iter(answers.values()))} This holds for each {_grouped_by(answers)}."]
    if len(answers) <= _MOST_NAMED:
        return [f"With {title}: {text}" if title else text for title, text in answers.items()]
    key, more = _grouped_by(answers), "The report has an answer for each."
    rivals = [group for group in ranking.groups if len(group.runs) > 1]
    led: dict[str, list[Group]] = {}  # the groups in which each setting comes first by itself
    for group in rivals:
        if len(first := _level_with_first(group)) == 1:
            led.setdefault(_names(group, ranking)[first[0]], []).append(group)
    if not led:
        return [f"No setting comes first by itself for any {key}. {more}"]
    leader = max(led, key=lambda name: len(led[name]))
    proven = sum(group.has_a_best for group in led[leader])
    how_sure = f"and clearly so for {proven}" if proven else "but that may be luck"
    share = f"{len(led[leader])} of {len(rivals)} values of {key}"
    return [f"{leader} comes first for {share}, {how_sure}. {more}"]


def answers_by_group(ranking: Ranking) -> dict[str, str]:
    """Return the answer of each group that has rivals, by what sets that group apart."""
    groups = [group for group in ranking.groups if group.runs[0].has(ranking.measure)]
    return {
        title: _answer(group, _names(group, ranking))
        for title, group in zip(_titles(groups), groups, strict=True)
        if len(group.runs) > 1
    }


def differ_only_in_nodes(group: Group) -> bool:
    first, *others = group.runs
    end_alike = all(are_identical(first, run, group.measure) for run in others)
    have_nodes = all(run.has(EXPANDED) for run in group.runs)
    return end_alike and have_nodes and not all(are_identical(first, r, EXPANDED) for r in others)


def _level_with_first(group: Group) -> list[FinishedRun]:
    """Return the first run, and those that are exactly level with it."""
    measure = group.measure
    standings = {x: measure.standing(x.values(measure), x.values(WIN)) for x in group.contenders}
    return [run for run in standings if standings[run] == standings[group.contenders[0]]]


def _answer(group: Group, names: Mapping[FinishedRun, str]) -> str:
    measure, runs, level = group.measure, group.runs, _level_with_first(group)
    if len(level) == len(runs):
        return _no_difference(group, names)
    leader, others = level[0], [run for run in runs if run not in level]
    if measure.rewards_dying(leader.mean(WIN)):
        return "No game was won, so fewer ticks mean only an earlier death. None is best."
    who, best = _listed([names[run] for run in level]), did_best(measure)
    cheaper = measure.is_cost and any(run.mean(measure) <= leader.mean(measure) for run in others)
    second = WINS_FIRST if cheaper else ""
    if measure.is_cost and all(run.mean(WIN) < leader.mean(WIN) for run in others):
        best = did_best(WIN) if cheaper else f"{did_best(WIN)} and {best}"
    elif cheaper:
        who = f"Of those that won most, {who}"
    if group.has_a_best:
        return f"{proven_best(who, best, several=len(level) > 1)} {second}".strip()
    if not second and (worse := [names[run] for run in runs if run not in group.contenders]):
        second = f"{_listed(worse)} {'is' if len(worse) == 1 else 'are'} clearly worse."
    games = min(len(run.games) for run in group.contenders)
    return f"{who} {best}, {doubt(games)} {second}".strip()


def _no_difference(group: Group, names: Mapping[FinishedRun, str]) -> str:
    everyone = "both" if len(group.runs) == 2 else f"all {len(group.runs)}"
    if not group.has_a_best:
        return f"No difference so far: {everyone} have the same {group.measure.title}."
    text = f"Every game ended the same way for {everyone}."
    if differ_only_in_nodes(group):
        text += f" {names[min(group.runs, key=lambda r: r.mean(EXPANDED))]} {did_best(EXPANDED)}."
    return text


def _listed(names: Sequence[str]) -> str:
    if len(names) <= _MOST_NAMED:
        return " and ".join(names)
    return f"{names[0]} and {len(names) - 1:,} others"


def _names(group: Group, ranking: Ranking) -> dict[FinishedRun, str]:
    """Name the group's runs, without the keys that all of them share."""
    keys = differences([ranking.labels[run] for run in group.runs])
    return {run: name_of({key: ranking.labels[run][key] for key in keys}) for run in group.runs}


def _grouped_by(answers: Mapping[str, str]) -> str:
    keys = [word.partition("=")[0] for word in next(iter(answers)).split() if "=" in word]
    return " and ".join(keys) or "maze"


def _titles(groups: Sequence[Group]) -> list[str]:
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
    return titles


def _where(run: FinishedRun) -> dict[str, object]:
    maze = {key: value for key, value in run.settings.items() if key.startswith("maze")}
    maze.pop("maze.path", None)
    generated = dict.fromkeys(("maze.width", "maze.height", "maze.seed", "maze.count"), MISSING)
    return run.arena | generated | maze | {"seed": run.seeds[0]}
