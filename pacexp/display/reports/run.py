"""The report of a single run: the short table that ends it, its pictures and its page."""

from collections import Counter
from collections.abc import Mapping

from pacexp.base import messages
from pacexp.display.captions import is_long, left_out_note
from pacexp.display.document import (
    Bullets,
    Commands,
    Document,
    Facts,
    Files,
    Plot,
    Section,
    SmallPrint,
    Summary,
)
from pacexp.display.reports.courses import course_of
from pacexp.display.reports.sentences.describe_run import mean_in_words, what_was_played
from pacexp.display.reports.sentences.findings import LEAK, waste_notes
from pacexp.display.reports.sentences.play_on import watch
from pacexp.display.reports.sentences.verdicts import cut_off_note
from pacexp.display.reports.sweep import report_line
from pacexp.display.text import counted, memory, number, size
from pacexp.engines.registry import rules_class
from pacexp.runs.folder import RunFolder
from pacexp.runs.job import COURSE_MOVE_MS, Job
from pacexp.runs.keys import flattened
from pacexp.runs.results import Result, as_measured, outcome_metrics

RUN_PAGE = "summary.html"


def run_summary(folder: RunFolder, result: Result) -> Summary:
    """Return what ends a run on the terminal, with its course's verdict if it has one."""
    verdict = course_of([folder.manifest]).verdict(folder.manifest, result.metrics)
    first, *more = (line.strip() for line in verdict.split("\n"))
    sections = [
        Section("", [Facts(_figures(result))]),
        Section("", _notes(result)),
        Section(first, [Bullets(more)]),
    ]
    steps = watch(folder)
    if (folder.path / RUN_PAGE).exists():
        steps |= report_line(folder.files, RUN_PAGE)
    return Summary(Document(result.name, sections).text(), steps)


def write_run_report(folder: RunFolder, job: Job, result: Result) -> None:
    """Write a run's page, its two pictures, and the pages of its best and its worst game."""
    from pacexp.display.pictures.replay_page import best_and_worst_pages  # these are slow to import
    from pacexp.display.pictures.score_chart import score_chart
    from pacexp.display.pictures.walk_map import walk_map

    games, cut_off = result.games, cut_off_note(result.games)
    if left_out := left_out_note(games, folder):
        messages.inform(left_out)
    chart = score_chart([game.score for game in games], result.name, cut_off)
    plots = [Plot("scores", "How many games ended with each score.", chart)]
    if walked := walk_map(folder.games.replay_of(job, g.seed) for g in games if not is_long(g)):
        plots.append(Plot("map", "Where the agent walked, and where it died.", walked))
    contents: dict[str, str | bytes] = {**best_and_worst_pages([(folder, games)])}
    for plot in plots:
        contents |= plot.files()
    note = f"Note: {result.config['note']}" if result.config.get("note") else ""
    played = f"Played: {what_was_played(folder.manifest, flattened(result.config))}."
    links = Files([*contents, "games.csv", "output.txt"])
    opening = Section("", [Facts(_figures(result)), *_notes(result), note, Commands(watch(folder))])
    pictures = Section("", [links, *plots, left_out, SmallPrint(played)])
    contents[RUN_PAGE] = Document(result.name, [opening, pictures]).html()
    for name, content in contents.items():
        folder.files.write(name, content)


def _notes(result: Result) -> list[str]:
    waste = waste_notes("The agent", result.games, result.config["budget"])
    return [cut_off_note(result.games), *waste]


def _figures(result: Result) -> dict[str, str]:
    metrics = as_measured(result.metrics | outcome_metrics(result.games, result.config))
    outcomes = Counter(game.outcome.replace("_", " ") for game in result.games)
    extremes = f"worst {number(metrics['score_min'])}, best {number(metrics['score_max'])}"
    lines = {
        "games": f"{len(result.games):,}: " + ", ".join(f"{n:,} {o}" for o, n in outcomes.items()),
        "score mean": mean_in_words(metrics),
        "score median": f"{number(metrics['score_median'])} ({extremes})",
    }
    counts = {kind: metrics[f"nodes_{kind}"] for kind in ("expanded", "generated")}
    lines["nodes"] = ", ".join(f"{n:,} {kind}" for kind, n in counts.items() if n > 0)
    if metrics["nodes_per_second"] > 0:
        lines["nodes/s"] = f"{metrics['nodes_per_second']:,.0f} expanded"
    lines["move time"] = _move_time(result, metrics)
    lines["memory"] = memory(metrics) if "memory_bytes" in metrics else ""
    if (leak := metrics.pop(LEAK, None)) is not None:
        lines["heap"] = f"grows by {size(max(leak, 1))} a move" if leak else "does not keep growing"
    # A tournament's entry has neither wall nor compile time.
    lines["time"] = f"{metrics.get('wall_seconds', metrics['seconds']):.1f} s to play"
    if metrics.get("compile_seconds", 0) >= 1:
        lines["time"] += f", and {metrics['compile_seconds']:.0f} s to start"
    engine = result.config["engine"]
    if engine.get("foresight"):
        lines["foresight"] = "on: the agent knows what the ghosts will do"
    elif rules_class(engine["name"]).foresight:
        lines["foresight"] = "off, unlike in the course: the agent must guess the ghosts' moves"
    lines |= {name: f"{metrics[name]:,.6g}" for name in metrics if name.startswith("agent.")}
    return {name: text for name, text in lines.items() if text}


def _move_time(result: Result, metrics: Mapping[str, float]) -> str:
    text = f"{metrics['move_ms_mean']:.3f} ms on average, {metrics['move_ms_max']:.3f} ms at most"
    limit, rules = result.config["time_limit_ms"], rules_class(result.config["engine"]["name"])
    if metrics["late_moves"] and (limit or rules.has_timed_moves):
        late = counted(int(metrics["late_moves"]), "move")
        text += f"; {late} took over {limit or COURSE_MOVE_MS:g} ms"
    return text
