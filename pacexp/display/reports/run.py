"""The report of a single run: the short table that ends it, its pictures and its page."""

from collections import Counter
from functools import partial

from pacexp.base import messages
from pacexp.base.errors import shell_words
from pacexp.display.document import Bullets, Document, Plot, Section, SmallPrint
from pacexp.display.pictures.long_games import is_long, left_out_note
from pacexp.display.reports.courses import course_of
from pacexp.display.reports.sentences.describe_run import what_was_played
from pacexp.display.reports.sentences.verdicts import range_of
from pacexp.display.text import MISSING, agent_memory, nan_if_zero, number, percent, size, span
from pacexp.engines.registry import rules_class
from pacexp.runs.folder import RunFolder
from pacexp.runs.job import Job
from pacexp.runs.keys import flattened
from pacexp.runs.results import Result, outcome_metrics
from pacexp.stats.measures import WIN

RUN_PAGE = "summary.html"


def run_summary(folder: RunFolder, result: Result) -> str:
    """Return the text that ends a run on the terminal, with its course's verdict if it has one."""
    figures = _figures(result)
    width = max(map(len, figures))
    table = Bullets([f"{name:{width}}  {text}" for name, text in figures.items()])
    verdict = course_of([folder.manifest]).verdict(folder.manifest, result.metrics) or ""
    return Document(result.name, [Section("", [table]), Section("", verdict.splitlines())]).text()


def write_run_report(folder: RunFolder, job: Job, result: Result) -> None:
    """Write a run's page, its two pictures, and the pages of its best and its worst game."""
    from pacexp.display.pictures.replay_page import best_and_worst_pages  # these are slow to import
    from pacexp.display.pictures.score_chart import score_chart
    from pacexp.display.pictures.walk_map import walk_map

    replay = partial(folder.games.replay_of, job)
    if left_out := left_out_note(result.games):
        typed = shell_words(messages.relative_path(folder.path))
        messages.inform(left_out.replace("FOLDER", typed))
    chart = score_chart([game.score for game in result.games], result.name)
    plots = [Plot("scores", "How many games ended with each score.", chart)]
    if walked := walk_map(replay(game.seed) for game in result.games if not is_long(game)):
        plots.append(Plot("map", "Where the agent walked, and where it died.", walked))
    note = f"Note: {result.config['note']}" if result.config.get("note") else ""
    played = f"Played: {what_was_played(folder.manifest, flattened(result.config))}."
    figures = Bullets([f"{name}: {text}" for name, text in _figures(result).items()])
    beside = SmallPrint("Beside this page: best_game.html, worst_game.html and games.csv.")
    sections = [Section("", [note, played]), Section("Result", [figures, *plots, left_out, beside])]

    contents: dict[str, str | bytes] = {**best_and_worst_pages(result.games, replay)}
    for plot in plots:
        contents |= plot.files()
    contents[RUN_PAGE] = Document(result.name, sections).html()
    for name, content in contents.items():
        folder.files.write(name, content)


def _figures(result: Result) -> dict[str, str]:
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
        "memory": f"{size(nan_if_zero(metrics['search_bytes_peak']))} search, "
        f"{agent_memory(metrics)} held by the agent",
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
