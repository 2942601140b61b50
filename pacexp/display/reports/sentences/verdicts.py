"""A difference in words. Every "better" is worded here."""

import math

from pacexp.display.text import MISSING, Table, number, percent, span
from pacexp.runs.finished.by_key import ByKey
from pacexp.stats.difference import Difference, Estimate
from pacexp.stats.measures import WIN, Measure

_DOES_BETTER = {
    "score": "outscores A",
    "win": "does better than A",
    "ticks": "takes fewer ticks than A",
    "deaths": "dies less often than A",
}
_CLAIMS = {
    "better": "{b} is better than {a}",
    "worse": "{b} is worse than {a}",
    "undecided": "undecided whether {b} is better than {a}",
    "same": "{b} and {a} played the same games",
}


def mean_text(value: float, measure: Measure) -> str:
    return percent(value) if measure.is_rate else number(value)


def range_of(low: float, high: float, measure: Measure) -> str:
    return f"{percent(low)} to {percent(high)}" if measure.is_rate else span(low, high)


def gap(estimate: Estimate, measure: Measure, label: str = "") -> str:
    """Write a difference as in "+12.5 (-3.1 to +28.1)". Rates differ by percentage points."""
    scale = 100 if measure.is_rate else 1
    difference, low, high = (_signed(scale * value, measure) for value in estimate)
    unit = " points" if measure.is_rate else ""
    if math.isnan(estimate.low):
        return f"{difference}{unit} (no interval from one game)"
    return f"{difference}{unit} ({label}{low} to {high})"


def claim(found: Difference, a: str, b: str) -> str:
    """Give the verdict, the difference, and the number of games that would settle it."""
    text = _CLAIMS[found.verdict].format(a=a, b=b)
    if found.verdict == "same":
        return f"{text}."
    text += f": {found.measure.title} {gap(found.estimate, found.measure)}."
    return f"{text} {outlook(found)}".rstrip()


def outlook(found: Difference) -> str:
    if found.verdict != "undecided":
        return ""
    if found.games_needed:
        return f"About {found.games_needed:,} games each would settle a difference of this size."
    if found.estimate.difference:
        return "Not even a million games would settle a difference this small."
    return "The means are equal, so there is no telling how many games would part them."


def comparison_text(found: Difference) -> str:
    """Return all that `pacexp compare` says about A and B."""
    measure, verdict = found.measure, _CLAIMS[found.verdict].format(a="A", b="B")
    games = f"{found.games[0]:,} and {found.games[1]:,} unpaired games"
    if found.paired:
        games = f"{found.games[0]:,} shared {'seed' if found.games[0] == 1 else 'seeds'}"
    if found.left_out:
        games += f" (leaving out {found.left_out:,} games on others)"
    if found.verdict == "same":
        return f"Verdict: same. On {games}, every game ended alike."
    mean_a, mean_b = (mean_text(mean, measure) for mean in found.means)
    facts = [
        f"On {games}, B's {measure.title} is {mean_b} and A's {mean_a}: "
        f"{gap(found.estimate, measure, '95% interval ')}.",
        f"B {_DOES_BETTER[measure.name]} in {percent(found.chance_better)} of games, "
        "with ties as half.",
    ]
    if found.wins and measure is not WIN:
        facts[-1] = f"{facts[-1][:-1]}; its win rate differs by {gap(found.wins, WIN)}."
    heading = f"Verdict: {'undecided' if found.verdict == 'undecided' else verdict}."
    return "\n".join([f"{heading} {outlook(found)}".rstrip(), *facts])


def by_key_table(compared: ByKey) -> Table:
    """Make a table with rows for each setting of the other keys, and then for all together."""
    others = [key for key, _ in next(iter(compared.by_setting))]
    settings = compared.by_setting.items() if others else ()
    rows = []
    for setting, by_value in [*settings, (None, compared.overall)]:
        names = ["all"] * len(others) if setting is None else [value for _, value in setting]
        for value, found in by_value.items():
            figures = {"games": number(min(found.games))}
            figures[f"{found.measure.title}, B less A"] = gap(found.estimate, found.measure)
            figures["B ahead"] = percent(found.chance_better)
            if found.wins and found.measure is not WIN:
                figures["win rate, B less A"] = gap(found.wins, WIN)
            figures["verdict"] = found.verdict
            needed = number(found.games_needed or math.nan)
            figures["games needed"] = needed if found.verdict == "undecided" else ""
            rows.append([*names, value, *figures.values()])
    return Table([*others, "B", *figures], rows)


def by_key_note(compared: ByKey) -> str:
    note = "In brackets, 95% intervals"
    if len(compared.by_setting) > 1 or len(compared.overall) > 1:
        note += ", widened since there are several"
    return f'{note}. "B ahead" is the share of games in which B does better, with ties as half.'


def by_key_claims(compared: ByKey, heading: str) -> list[str]:
    a = f"{compared.key}={compared.reference}"
    lines = []
    for value, found in compared.overall.items():
        seeds = ""
        if left_out := compared.left_out or found.left_out:
            seeds = f" (on {min(found.games):,} seeds, leaving out {left_out:,} games on others)"
        lines.append(f"{heading}{seeds}: {claim(found, a, f'{compared.key}={value}')}")
    return lines


def _signed(value: float, measure: Measure) -> str:
    """Write a number with its sign, and with enough digits that it is never rounded to zero."""
    if math.isnan(value):
        return MISSING
    size = abs(value)
    text = number(round(size) if measure.is_rate else size) if size >= 1 else f"{size:.2g}"
    return f"{'-' if value < 0 else '+'}{text}" if size > 1e-9 else "0"
