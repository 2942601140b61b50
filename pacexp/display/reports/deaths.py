"""The table and the summary of `pacexp deaths`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median

from pacexp.base.shell import command_line
from pacexp.display.captions import GHOST_NAMES
from pacexp.display.document import Bullets, Commands, Document, Section
from pacexp.display.text import Table, counted, number
from pacexp.runs.games.deaths import Death, Reach

_HEADING = ("seed", "tick", "level", "place", "ghost", "no return", "played", "way out")


def deaths_text(run: str, outcomes: Sequence[str], deaths: Sequence[Death], reach: Reach) -> str:
    """Describe the deaths in the folder `run`. `outcomes` says how each of its games ended."""
    total = f"{counted(len(deaths), 'death')} in {counted(len(outcomes), 'game')}"
    if crashed := outcomes.count("crashed"):
        total += f", of which the agent crashed in {crashed:,}"
    if not deaths:
        return f"{total}."
    method = (
        '"No return" is the last tick at which other moves would have kept Pac-Man alive, '
        f"until {counted(reach.survive, 'tick')} after the death."
    )
    avoidable = sorted((death for death in deaths if death.way_out), key=_ticks_before)
    typical = avoidable[len(avoidable) // 2] if avoidable else deaths[0]
    tick = typical.way_out.tick if typical.way_out else typical.tick - 1
    see_one = command_line("replay", run, "--seed", typical.seed, "--from", tick)
    sections = [
        Section("", [Table(_HEADING, [*map(_row, deaths)])]),
        Section("", [method]),
        Section(f"{total}:", [Bullets([*in_common(deaths), *_ways_out(deaths, reach)])]),
        Section("", [Commands({"See one": see_one})]),
    ]
    return Document("", sections).text()


def in_common(deaths: Sequence[Death], least_share: float = 0) -> list[str]:
    """Say what the deaths have in common, where that is true of over `least_share` of them."""
    caught = [death for death in deaths if death.collision.ghost is not None]
    with_pills = [death for death in caught if death.collision.scene.power_pills]
    counts = {
        "came while a power pill was still uneaten": len(with_pills),
        "came when a level ran out of time": len(deaths) - len(caught),
    }
    for name, count in Counter(map(_killer, caught)).most_common(1):
        counts[f"came from the {name} ghost"] = count
    return [
        f"{count:,} of {counted(len(deaths), 'death')} {what}."
        for what, count in Counter(counts).most_common()
        if count > least_share * len(deaths)
    ]


def _ways_out(deaths: Sequence[Death], reach: Reach) -> Iterator[str]:
    caught = [death for death in deaths if death.collision.ghost is not None]
    ticks = [_ticks_before(death) for death in caught if death.way_out]
    if last_tick := ticks.count(1):
        yield f"{last_tick:,} could have been avoided with the very last move."
    if earlier := [own for own in ticks if own > 1]:
        when = f"typically {number(median(earlier))} ticks before the death"
        yield f"{len(earlier):,} could have been avoided earlier, {when}."
    if cut_short := sum(death.out_of_nodes for death in caught):
        yield f"For {cut_short:,}, the search for a way out hit its limit; raise --nodes."
    if hopeless := len(caught) - len(ticks) - cut_short:
        looked = counted(reach.look_back, "tick")
        yield f"For {hopeless:,}, there was no way out in the {looked} before."


def _ticks_before(death: Death) -> int:
    """Return the ticks from the last way out to the death."""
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
        moves = way_out.played, way_out.moves[0]
        cells += [way_out.tick, *(move.name.lower() if move else "no key" for move in moves)]
    elif ghost is None:
        cells += ["out of time", "", ""]
    else:
        cells += ["none found", "", "(node limit)" if death.out_of_nodes else ""]
    return [*map(str, cells)]
