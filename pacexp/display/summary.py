"""The short table that ends a run."""

from collections import Counter

from pacexp.display.tables import number, printable, size, span
from pacexp.experiment.results import Result


def run_summary(result: Result) -> str:
    m = result.metrics
    outcomes = Counter(game.outcome.replace("_", " ") for game in result.games)
    interval = span(m["score_ci_low"], m["score_ci_high"])
    extremes = span(m["score_min"], m["score_max"])
    timing = f"{m['wall_seconds']:.1f} s"
    if m["compile_seconds"] >= 1:
        timing += f", and {m['compile_seconds']:.0f} s compiling or loading kernels"
    lines = {
        "games": f"{len(result.games):,}: " + ", ".join(f"{n:,} {o}" for o, n in outcomes.items()),
        "score mean": f"{number(m['score_mean'])} (95% interval {interval})",
        "score median": f"{number(m['score_median'])} (from {extremes})",
        "win rate": f"{m['win_rate']:.0%}",
        "nodes": f"{m['nodes_expanded']:,} expanded, {m['nodes_generated']:,} generated",
        "nodes/s": f"{m['nodes_per_second']:,.0f} expanded",
        "move time": f"{m['move_ms_mean']:.3f} ms mean, {m['move_ms_max']:.3f} ms max, "
        f"{m['late_moves']:,} late",
        "memory": f"{size(m['search_bytes_peak'])} search, {size(m['rss_bytes_peak'])} resident",
        "time": timing,
    }
    lines |= {name: f"{value:,.6g}" for name, value in m.items() if name.startswith("agent.")}
    if m["games_cut_off"]:
        lines["cut off"] = f"at engine.max_ticks={result.config['engine']['max_ticks']}"
    width = max(map(len, lines))
    return "\n".join([printable(result.name), *(f"  {k:{width}}  {v}" for k, v in lines.items())])
