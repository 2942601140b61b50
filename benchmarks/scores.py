"""the scores of all agents but the planner, on seeds that no tuning used"""

import math

import pacexp
from benchmarks.measure import COURSE_MAZES, LEVEL01, MAZES_2025, UNTRACKED, command, show

FRESH_SEED = "seed=2000000"
_FRESH = (FRESH_SEED, "games=200")
_MSPACMAN = ("engine=mspacman", f"maze={COURSE_MAZES}")
# For each budget and propagation: the mean score of 200 games, and its standard error.
_EXPECTED_ON_LEVEL01 = {
    10: {"max": (299, 5), "avg": (294, 5)},
    100: {"max": (356, 8), "avg": (307, 6)},
    500: {"max": (386, 9), "avg": (369, 11)},
    1000: {"max": (378, 9), "avg": (403, 11)},
    2000: {"max": (403, 10), "avg": (390, 12)},
}
_DIJKSTRA_OPTIONS = (
    "heuristic=default",
    "agent.reversals=false",
    "agent.merge=true",
    "agent.priority=reward",
    "heuristic.food_pull=0.5",
    "heuristic=cautious",
    "heuristic=greedy",
)


def main() -> None:
    _compare_with_the_course()
    for option in _DIJKSTRA_OPTIONS:
        report(f"maze={LEVEL01}", *_FRESH, "budget=100", option)
    report("agent=ucs", *_MSPACMAN, "seeds=course")
    report("agent=ucs", *_MSPACMAN, "seeds=course", "heuristic=unshaped")
    report("agent=ucs", *_MSPACMAN, *_FRESH)
    command("new-agent", "template", "--from", "ucs")
    report("agent=template", *_MSPACMAN, "seeds=course")
    for agent in ("greedy", "ucs"):
        report(f"agent={agent}", "engine=mspacman2025", f"maze={MAZES_2025}", "seeds=course")


def _compare_with_the_course() -> None:
    for budget, cells in _EXPECTED_ON_LEVEL01.items():
        for propagation, (mean, error) in cells.items():
            keys = "games=200", f"budget={budget}", f"agent.propagation={propagation}"
            ours = report(f"maze={LEVEL01}", *keys).metrics
            if LEVEL01.endswith("level01.dat"):
                both = math.hypot(error, ours["score_std"] / math.sqrt(ours["games"]))
                apart = abs(ours["score_mean"] - mean) / both
                show("  standard errors from the expected mean", apart, "<= 3")


def report(*keys: str) -> pacexp.Result:
    result = pacexp.run(*keys, *UNTRACKED)
    m, games = result.metrics, result.games
    detail = (
        f"{m['score_ci_low']:,.0f} to {m['score_ci_high']:,.0f}; median {m['score_median']:,.0f}; "
        f"won {m['win_rate']:.1%}; mean level {sum(g.level for g in games) / len(games):.1f}; "
        f"{m['move_ms_mean']:.3f} ms a move, {m['late_moves']} of "
        f"{sum(game.decisions for game in games):,} late"
    )
    show(result.name, m["score_mean"], detail=detail)
    return result
