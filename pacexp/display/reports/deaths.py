"""The table and the summary of `pacexp deaths`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median

from pacexp.display.captions import GHOST_NAMES
from pacexp.display.document import Bullets, Document, Section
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
        method = (
            '"No return" is the last tick at which other moves would have kept Pac-Man alive, '
            f"until {counted(self.reach.survive, 'tick')} after the death."
        )
        table = Section("", [Table(_HEADING, [*map(_row, self.deaths)])])
        summary = Section(f"{total}:", [Bullets([*in_common(self.deaths), *self._ways_out()])])
        return Document("", [table, Section("", [method]), summary]).text()

    def _ways_out(self) -> Iterator[str]:
        deaths = [death for death in self.deaths if death.collision.ghost is not None]
        leads = [_lead(death) for death in deaths if death.way_out]
        if last_tick := leads.count(1):
            yield f"{last_tick:,} could have been avoided with the very last move."
        if longer := [lead for lead in leads if lead > 1]:
            usual, most = number(median(longer)), max(longer)
            yield f"{len(longer):,} were certain earlier: typically {usual} ticks, at most {most}."
        if cut_short := sum(death.out_of_nodes for death in deaths):
            yield f"For {cut_short:,}, the search for a way out hit its limit; raise --nodes."
        if hopeless := len(deaths) - len(leads) - cut_short:
            ticks = counted(self.reach.look_back, "tick")
            yield f"For {hopeless:,}, there was no way out in the {ticks} before."


def in_common(deaths: Sequence[Death], least_share: float = 0) -> list[str]:
    """Say what the deaths have in common, where that is true of over `least_share` of them."""
    caught = [death for death in deaths if death.collision.ghost is not None]
    counts = {
        "came while a power pill was still uneaten": sum(
            bool(death.collision.scene.power_pills) for death in caught
        ),
        "came when a level ran out of time": len(deaths) - len(caught),
    }
    for name, count in Counter(map(_killer, caught)).most_common(1):
        counts[f"came from the {name} ghost"] = count
    return [
        f"{count:,} of {counted(len(deaths), 'death')} {what}."
        for what, count in sorted(counts.items(), key=lambda pair: -pair[1])
        if count > least_share * len(deaths)
    ]


def _lead(death: Death) -> int:
    assert death.way_out
    return death.tick - death.way_out.tick


def _killer(death: Death) -> str:
    ghost = death.collision.ghost
    return "none" if ghost is None else GHOST_NAMES[ghost]


def _row(death: Death) -> list[str]:
    scene, ghost = death.collision
    place = scene.maze.xy(scene.pacman)
    cells = [death.seed, death.tick, scene.level, "({}, {})".format(*place), _killer(death)]
    if way_out := death.way_out:
        cells += [way_out.tick, _key(way_out.played), _key(way_out.moves[0])]
    elif ghost is None:
        cells += ["out of time", "", ""]
    else:
        cells += ["none found", "", "(node limit)" if death.out_of_nodes else ""]
    return [*map(str, cells)]


def _key(move: Move) -> str:
    return move.name.lower() if move else "no key"
