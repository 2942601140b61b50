"""The table and the summary of `pacexp deaths`."""

from collections import Counter
from collections.abc import Iterator
from statistics import median

from pacexp.display.captions import GHOST_NAMES, place_of
from pacexp.display.text import Table, counted, number
from pacexp.engines.escape import Move
from pacexp.runs.games.deaths import Death, Reach, deaths_in
from pacexp.runs.games.replay import Replay

_HEADING = ("seed", "tick", "level", "place", "ghost", "no return", "played", "way out")


class DeathsReport:
    def __init__(self, reach: Reach) -> None:
        self.reach = reach
        self.games = self.crashed = 0
        self.deaths: list[Death] = []

    def add(self, replay: Replay) -> None:
        self.games += 1
        self.crashed += replay.record.result.outcome == "crashed"
        self.deaths += deaths_in(replay, self.reach)

    def typical_death(self) -> Death | None:
        """Pick a death to show, whose point of no return lies the median time before it."""
        averted = sorted((death for death in self.deaths if death.way_out), key=_lead)
        return averted[len(averted) // 2] if averted else next(iter(self.deaths), None)

    def text(self) -> str:
        total = f"{counted(len(self.deaths), 'death')} in {counted(self.games, 'game')}"
        if self.crashed:
            total += f", of which the agent crashed in {self.crashed:,}"
        if not self.deaths:
            return f"{total}."
        table = Table(_HEADING, [*map(_row, self.deaths)]).text()
        look_back, survive, nodes = self.reach
        method = (
            f"No return: the last tick from which other moves survive {counted(survive, 'tick')} "
            f"past the death,\nsought up to {counted(look_back, 'tick')} back and in up to "
            f"{counted(nodes, 'node')}."
        )
        summary = "\n".join(f"  {line}" for line in self._summary())
        return f"{table}\n\n{method}\n\n{total}:\n{summary}"

    def _summary(self) -> Iterator[str]:
        deaths = [death for death in self.deaths if death.collision.ghost is not None]
        if timeouts := len(self.deaths) - len(deaths):
            yield f"{timeouts:,} because a level ran out of time"
        if not deaths:
            return
        ghosts = Counter(map(_killer, deaths)).most_common()
        yield "by ghost: " + ", ".join(f"{name} {count:,}" for name, count in ghosts)
        unused = sum(bool(death.collision.scene.power_pills) for death in deaths)
        yield f"{unused:,} with a power pill still uneaten"
        leads = [_lead(death) for death in deaths if death.way_out]
        if last_tick := leads.count(1):
            yield f"{last_tick:,} could be averted with the very last move"
        if longer := [lead for lead in leads if lead > 1]:
            usual, most = number(median(longer)), max(longer)
            yield f"{len(longer):,} trapped earlier: {usual} ticks at the median, {most} at most"
        if cut_short := sum(death.out_of_nodes for death in deaths):
            yield f"{cut_short:,} with none found within the node limit; raise --nodes"
        if hopeless := len(deaths) - len(leads) - cut_short:
            yield f"{hopeless:,} with none found within the look-back, or since that life began"


def _lead(death: Death) -> int:
    assert death.way_out
    return death.tick - death.way_out.tick


def _killer(death: Death) -> str:
    ghost = death.collision.ghost
    return "none" if ghost is None else GHOST_NAMES[ghost]


def _row(death: Death) -> list[str]:
    scene, ghost = death.collision
    cells = [death.seed, death.tick, scene.level, place_of(death.collision), _killer(death)]
    if way_out := death.way_out:
        cells += [way_out.tick, _key(way_out.played), _key(way_out.moves[0])]
    elif ghost is None:
        cells += ["out of time", "", ""]
    else:
        cells += ["none found", "", "(node limit)" if death.out_of_nodes else ""]
    return [*map(str, cells)]


def _key(move: Move) -> str:
    return move.name.lower() if move else "no key"
