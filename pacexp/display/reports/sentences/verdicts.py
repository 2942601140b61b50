"""A difference in words. Every "better" is worded here."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from pacexp.display.text import counted, megabytes, number, percent, rounded, size, span
from pacexp.runs.finished.by_key import ByKey
from pacexp.stats.difference import Difference
from pacexp.stats.intervals import FEWEST_GAMES
from pacexp.stats.measures import WIN, Measure

_FOR_EACH = {"memory": "", "move_ms": " a move"}  # the other measures are for each game
_COUNTABLE = ("points", "games", "ticks", "lives", "nodes")
WINS_FIRST = "Wins come first, since dying early is cheap."


def amount_format(measure: Measure, plain: Callable[[float], str] = rounded) -> Callable[..., str]:
    """Return the function that writes a value of the measure. `plain` is for those with no unit."""
    if measure.name == "memory":
        return megabytes if measure.noise_amount else size
    if measure.name == "move_ms":
        return lambda time: f"{number(float(f'{time:.2g}'))} ms"
    return percent if measure.is_rate else plain


def did_best(measure: Measure) -> str:
    """Return the words for the leader, such as "expanded the fewest nodes"."""
    best = "most" if measure.sign > 0 else "fewest" if measure.unit in _COUNTABLE else "least"
    return f"{measure.verb} the {best} {measure.unit}"


def proven_best(who: str, did: str, several: bool) -> str:
    is_best = "are best: they" if several else "is best: it"
    return f"{who} {is_best} {did}, and the lead is too large to be luck."


def doubt(games: int) -> str:
    """Return the end of a sentence about a lead that is not proven."""
    if games < FEWEST_GAMES:
        return f"but {counted(games, 'game')} {'is' if games == 1 else 'are'} too few to tell."
    return "but that may be luck."


def claim(found: Difference, a: str, b: str) -> str:
    """Say which of two sides leads, by how much, and how sure that is."""
    measure, gap = found.measure, found.estimate.difference
    if found.verdict == "same":
        return f"No difference: every game ended the same way for {a} and {b}."
    if found.deciding_wins:
        (low, loser), (high, winner) = sorted(zip(found.deciding_wins, (a, b), strict=True))
        wins = f"it won {percent(high)} of its games and {loser} {percent(low)}"
        return f"{winner} is better: {wins}, and that is too much to be luck. {WINS_FIRST}"
    if not gap:
        return f"No difference so far: {a} and {b} have the same {measure.title}."
    (leader, ahead), (other, behind) = _leader_first(found, a, b)
    amount, for_each = amount_format(measure)(abs(gap)), _FOR_EACH.get(measure.name, " a game")
    amount = "1.0" if amount == "1" else amount  # which suits the plural after it
    better = "more" if measure.sign > 0 else "fewer" if measure.unit in _COUNTABLE else "less"
    lead = f"{measure.verb} {amount} {better} {measure.unit}{for_each} than {other}"
    if measure.is_rate:
        lead = f"won {percent(ahead)} of its games and {other} {percent(behind)}"
    if found.verdict != "undecided":
        return f"{leader} is better: it {lead}, and that is too much to be luck."
    if found.leader_won_fewer:
        return f"{leader} {lead}, but it won too few games. {WINS_FIRST}"
    return f"{leader} {lead}, {doubt(min(found.games))}"


def likely_range(found: Difference, a: str, b: str) -> str:
    """Put the interval of a difference into words."""
    measure, (gap, low, high) = found.measure, found.estimate
    if found.verdict == "same" or found.deciding_wins or min(found.games) < FEWEST_GAMES:
        return ""
    if gap < 0 or (gap == 0 and measure.sign > 0):
        low, high = -high, -low
    amount = amount_format(measure)
    (leader, _), (other, _) = _leader_first(found, a, b)
    if low > 0:
        return f"Over many games, the lead would probably be {span(low, high, amount)}."
    return (
        f"Over many games, {leader} could be ahead by up to {amount(high)}, "
        f"or {other} by up to {amount(abs(low))}."
    )


def cut_off_note(games: Iterable[Any]) -> str:
    """Say how many of the games were stopped before their end, if any."""
    ticks = [game["ticks"] if game["outcome"] == "cut_off" else None for game in games]
    cut = [tick for tick in ticks if tick is not None]
    if not cut:
        return ""
    when = f"at tick {cut[0]:,}" if len(set(cut)) == 1 else "at their tick limits"
    were = "was" if len(cut) == 1 else "were"
    share = f"{len(cut):,} of {len(ticks):,} games"
    if len(cut) == len(ticks):
        share = {1: "The game", 2: "Both games"}.get(len(cut), f"All {len(cut):,} games")
    return f"{share} {were} cut off {when}; only the play until then counts."


def by_key_claims(compared: ByKey) -> list[str]:
    """Compare each value with the reference, over all settings of the other keys."""
    lines = []
    for value, found in compared.overall.items():
        line = claim(found, f"{compared.key}={compared.reference}", f"{compared.key}={value}")
        if compared.left_out or found.left_out:
            games = counted(min(found.games), "game")
            line += f" This uses only the {games} that every job played."
        if compared.incomplete:
            line += " Settings in which a job has failed are left out."
        lines.append(line)
    return lines


def by_key_answer(compared: ByKey) -> str:
    """Say in one sentence which of a key's values is best."""
    key, differences = compared.key, list(compared.overall.values())
    verdicts, found = {own.verdict for own in differences}, differences[0]
    if len(differences) == 1:
        return claim(found, *(f"{key}={x}" for x in [compared.reference, *compared.overall]))
    leader, best = f"{key}={compared.reference}", did_best(found.measure)
    if not any(own.estimate.difference for own in differences):
        return f"No difference so far: every {key} has the same {found.measure.title}."
    if any(own.leader_won_fewer or own.deciding_wins for own in differences):
        best = did_best(WIN)
    if "undecided" in verdicts:
        return f"{leader} {best}, {doubt(min(found.games))}"
    alike = "".join(f" and {x}" for x, own in compared.overall.items() if own.verdict == "same")
    return proven_best(leader + alike, best, several=bool(alike))


def _leader_first(found: Difference, a: str, b: str) -> Sequence[tuple[str, float]]:
    sides = list(zip((a, b), found.means, strict=True))
    return sides[::-1] if found.measure.sign * found.estimate.difference > 0 else sides
