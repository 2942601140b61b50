"""the planner's scores and thinking time, against every team (30 minutes on two cores)"""

from collections import Counter

import pacexp
from benchmarks.measure import CAMPAIGN, COURSE_MAZES, LEVEL01, MAZES_2025, MEDIUM_CLASSIC, show
from benchmarks.scores import FRESH_SEED, report

_OF_2018 = ("engine=mspacman", f"maze={COURSE_MAZES}")
_RIVALS = (
    *(f"ghosts={team}" for team in ("attract", "repel", "legacy", "legacy2", "random")),
    "maze=generated",
)
_GAMES_A_RIVAL = 10


def main() -> None:
    planner = "agent=planner"
    of_2025 = report(planner, "engine=mspacman2025", f"maze={MAZES_2025}", "seeds=course")
    _judge(of_2025, "mean score", of_2025.metrics["score_mean"], ">= 265000")
    campaign = report(planner, f"maze={CAMPAIGN}", FRESH_SEED, "games=30")
    lost = Counter(game.level for game in campaign.games if game.outcome != "won")
    print(f"    not won, by level: {dict(sorted(lost.items()))}")
    _judge(campaign, "games won", len(campaign.games) - lost.total(), ">= 10")
    of_2018 = report(planner, *_OF_2018, "seeds=course")
    _judge(of_2018, "mean score", of_2018.metrics["score_mean"], ">= 210000")
    for team in ("random", "directional"):
        rules = "engine=berkeley", f"maze={MEDIUM_CLASSIC}", f"ghosts={team}"
        of_berkeley = report(planner, *rules, FRESH_SEED, "games=200")
        _judge(of_berkeley, "mean score", of_berkeley.metrics["score_mean"], ">= 1900")
        for rival in ("agent=ucs", "agent=dijkstra"):
            report(rival, *rules, FRESH_SEED, "games=200")

    report(planner, f"maze={LEVEL01}", FRESH_SEED, "games=200")
    for rival in _RIVALS:
        keys = *_OF_2018, FRESH_SEED, f"games={_GAMES_A_RIVAL}", rival
        baseline, ours = report("agent=ucs", *keys), report(planner, *keys)
        print(f"    the planner against ucs: {pacexp.compare(baseline, ours).verdict}", flush=True)


def _judge(result: pacexp.Result, what: str, value: float, target: str) -> None:
    moves = sum(game.decisions for game in result.games)
    show(f"  {what}", value, target)
    show("  ms a move", result.metrics["move_ms_mean"], "<= 2")
    show("  moves over 40 ms, in 1,000", 1000 * result.metrics["late_moves"] / moves, "<= 1")
