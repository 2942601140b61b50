"""The short table that ends a run."""

from collections import Counter

from pacexp.display.reports.sentences.verdicts import range_of
from pacexp.display.text import MISSING, held, number, percent, printable, reported, size, span
from pacexp.engines.registry import rules_class
from pacexp.runs.results import Result, outcome_metrics
from pacexp.stats.measures import WIN


def run_summary(result: Result) -> str:
    lines = summary_lines(result)
    width = max(map(len, lines))
    return "\n".join([printable(result.name), *(f"  {k:{width}}  {v}" for k, v in lines.items())])


def summary_lines(result: Result) -> dict[str, str]:
    metrics = result.metrics | outcome_metrics(result.games)
    outcomes = Counter(game.outcome.replace("_", " ") for game in result.games)
    interval = span(metrics["score_ci_low"], metrics["score_ci_high"])
    wins = range_of(metrics["win_rate_ci_low"], metrics["win_rate_ci_high"], WIN)
    extremes = span(metrics["score_min"], metrics["score_max"])
    # A tournament's entry has neither wall nor compile time.
    timing = f"{metrics.get('wall_seconds', metrics['seconds']):.1f} s"
    if metrics.get("compile_seconds", 0) >= 1:
        timing += f", and {metrics['compile_seconds']:.0f} s compiling or loading kernels"
    lines = {
        "games": f"{len(result.games):,}: " + ", ".join(f"{n:,} {o}" for o, n in outcomes.items()),
        "score mean": f"{number(metrics['score_mean'])} (95% interval {interval})",
        "score median": f"{number(metrics['score_median'])} (from {extremes})",
        "win rate": f"{percent(metrics['win_rate'])} (95% interval {wins})",
        "nodes": f"{_count(metrics['nodes_expanded'])} expanded, "
        f"{_count(metrics['nodes_generated'])} generated",
        "nodes/s": f"{_count(metrics['nodes_per_second'])} expanded",
        "move time": f"{metrics['move_ms_mean']:.3f} ms mean, {metrics['move_ms_max']:.3f} ms max, "
        f"{metrics['late_moves']:,} late",
        "memory": f"{size(reported(metrics['search_bytes_peak']))} search, "
        f"{held(metrics)} held by the agent",
        "time": timing,
    }
    engine = result.config["engine"]
    if engine.get("foresight"):
        lines["foresight"] = "on: the agent's look-ahead is the real future"
    elif rules_class(engine["name"]).foresight:
        lines["foresight"] = "off, unlike in the course: the agent's look-ahead is a sample"
    lines |= {name: f"{metrics[name]:,.6g}" for name in metrics if name.startswith("agent.")}
    if metrics["games_cut_off"]:
        lines["cut off"] = f"at engine.max_ticks={engine['max_ticks']}"
    return lines


def _count(value: float) -> str:
    return f"{value:,.0f}" if value else MISSING
