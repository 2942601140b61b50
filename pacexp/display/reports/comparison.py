"""What `pacexp compare` prints: two runs and how they differ, or the values of one swept key."""

import difflib
import math
from collections.abc import Iterator, Sequence

from pacexp.display.document import Commands, Document, Facts, Preformatted, Section
from pacexp.display.reports.sentences import verdicts
from pacexp.display.reports.sentences.findings import caveats_of_games
from pacexp.display.reports.sentences.play_on import games_to_ask_for, play_on
from pacexp.display.reports.tables import INTERVAL, figure_columns, for_terminal
from pacexp.display.text import MISSING, Table, counted, number
from pacexp.runs.finished.by_key import ByKey
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.labels import names_of
from pacexp.runs.folder import AGENT
from pacexp.runs.keys import differences
from pacexp.runs.own_files import SOURCES
from pacexp.stats.difference import Difference
from pacexp.stats.measures import Measure

_MOST_DIFF_LINES = 60


def comparison_text(found: Difference, runs: Sequence[FinishedRun], is_picked: bool) -> str:
    """`runs` are those of the two sides that are not plain lists of numbers."""
    lines = [verdicts.likely_range(found, "A", "B")]
    if found.games_needed:
        lines.append(f"If the lead is real, about {found.games_needed:,} games each might show it.")
    if found.left_out:
        lines.append(f"This uses only the {counted(found.games[0], 'game')} that both have played.")
    if is_picked and found.verdict != "same":
        lines.append("One job among several may stand out by luck; this allows for that.")
    more = " ".join(filter(None, [*lines, *caveats_of_games(runs, found.measure)]))
    answer = [Section("", [verdicts.claim(found, "A", "B")]), Section("", [more])]
    if len(runs) < 2:
        means = map(verdicts.amount_format(found.measure), found.means)
        sides = zip("AB", means, found.games, strict=True)
        facts = {side: f"mean {mean} in {counted(games, 'game')}" for side, mean, games in sides}
        return Document("", [Section("", [Facts(facts)]), *answer]).text()
    names = list(names_of(runs).values())
    table = Table.of_columns({"": ["A", "B"], **figure_columns(runs, found.measure)})
    # The difference has the interval that counts, and each run's own would only mislead.
    table = for_terminal(table, found.measure).without(INTERVAL)
    sections = [
        Section("", [f"A: {names[0]}", f"B: {names[-1]}"]),
        Section("", [_keys_that_differ(*runs)]),
        Section("", [Preformatted(_code_that_differs(*runs), margin="")]),
        Section("", [table]),
    ]
    return Document("", [*sections, *answer]).text()


def by_key_text(compared: ByKey, runs: Sequence[FinishedRun]) -> str:
    by_setting = [found for own in compared.by_setting.values() for found in own.values()]
    measure = by_setting[0].measure
    title = f"How the {measure.title} differs from that of {compared.key}={compared.reference}"
    claims = verdicts.by_key_claims(compared)
    heading = "Over all settings of the other keys:" if len(compared.by_setting) > 1 else ""
    games = games_to_ask_for(compared.overall.values())
    sections = [
        Section("", [_by_key_table(compared)]),
        Section(heading if claims else "", [*claims, *caveats_of_games(runs, measure)]),
        Section("", [Commands(play_on(runs, games))]),
    ]
    return Document(title, sections).text()


def _by_key_table(compared: ByKey) -> Table:
    """Make a table with rows for each setting of the other keys, and then for all together."""
    others = [key for key, _ in next(iter(compared.by_setting))]
    settings = [(dict(own).values(), found) for own, found in compared.by_setting.items() if own]
    rows = []
    for names, by_value in [*settings, (["all"] * len(others), compared.overall)]:
        for value, found in by_value.items():
            gap, low, high = (_signed(own, found.measure) for own in found.estimate)
            interval = MISSING if math.isnan(found.estimate.low) else f"{low} to {high}"
            verdict = "cannot tell" if found.verdict == "undecided" else found.verdict
            rows.append([*names, value, number(min(found.games)), gap, interval, verdict])
    return Table([*others, compared.key, "games", "difference", INTERVAL, "verdict"], rows)


def _signed(value: float, measure: Measure) -> str:
    if math.isnan(value) or abs(value) < 1e-9:
        return "0"
    return f"{'-' if value < 0 else '+'}{verdicts.amount_format(measure)(abs(value))}"


def _keys_that_differ(a: FinishedRun, b: FinishedRun) -> Table:
    keys = [key for key in differences([a.settings, b.settings]) if key != "games"]
    # Two agents, or two engines, have different keys anyway, so those are left out.
    if "agent" in keys:
        keys = [key for key in keys if not key.startswith(("agent.", "heuristic."))]
    if "engine" in keys:
        keys = [key for key in keys if not key.startswith("engine.")]
    rows = [[key, *(str(run.settings.get(key, MISSING)) for run in (a, b))] for key in keys]
    return Table(["key", "A", "B"], rows)


def _code_that_differs(a: FinishedRun, b: FinishedRun) -> str:
    """Return a diff of the agents. A shipped agent is compared only with itself."""
    is_shipped = any((run.manifest.agent_entry or {}).get("module") for run in (a, b))
    if is_shipped and a.settings["agent"] != b.settings["agent"]:
        return ""
    lines = list(_diff(a, b))
    more = len(lines) - _MOST_DIFF_LINES
    ending = [f"... and {counted(more, 'more line')}; each run's code is in its folder agent/"]
    return "\n".join(lines[:_MOST_DIFF_LINES] + ending * (more > 0))


def _diff(a: FinishedRun, b: FinishedRun) -> Iterator[str]:
    of_a, of_b = _files(a), _files(b)
    for place in sorted(of_a.keys() | of_b.keys()):
        (name_a, hash_a), (name_b, hash_b) = (own.get(place, ("", "")) for own in (of_a, of_b))
        if hash_a == hash_b:
            continue
        if not (name_a or name_b).lower().endswith(SOURCES):
            yield f"The file {name_a or name_b} differs."
            continue
        names = f"A: {name_a or MISSING}", f"B: {name_b or MISSING}"
        yield from difflib.unified_diff(
            _lines(a, name_a), _lines(b, name_b), *names, n=2, lineterm=""
        )


def _files(run: FinishedRun) -> dict[str, tuple[str, str]]:
    """Return each file's name and hash, by a place that stays the same if the agent is renamed."""
    home = str((run.manifest.agent_entry or {}).get("home") or "")
    return {
        "" if name == home else name.removeprefix(f"{home}/"): (name, digest)
        for name, digest in (run.manifest.agent_files or {}).items()
    }


def _lines(run: FinishedRun, name: str) -> list[str]:
    path = run.folder.path / AGENT / name
    is_there = path.is_file() and path.resolve().is_relative_to(run.folder.path.resolve())
    return path.read_text("utf-8-sig", "replace").expandtabs(4).splitlines() if is_there else []
