"""A student's page, which shows only that student's own results."""

import math

from pacexp.classroom.entry import Entry
from pacexp.display.captions import death_caption
from pacexp.display.document import (
    Block,
    Bullets,
    Document,
    Lead,
    PageOnly,
    Preformatted,
    Section,
    SmallPrint,
)
from pacexp.display.pictures.long_games import is_long, left_out_note
from pacexp.display.pictures.replay_page import replay_page
from pacexp.display.reports.grading.gradebook import Grade, Gradebook, for_the_student
from pacexp.display.reports.grading.submissions import first_error
from pacexp.display.reports.sentences.describe_run import settings_in_words
from pacexp.display.text import Table, number, span
from pacexp.runs.games.deaths import deaths_in
from pacexp.runs.keys import flattened
from pacexp.stats.measures import SCORE

_MOST_GAMES_WITH_DEATHS = 30
_MOST_DEATHS = 300
_LOG_LINES = 20


def feedback_page(grade: Grade, book: Gradebook) -> Document:
    entry = grade.entry
    sections = [_result(grade, book), _failure(entry), _crashes(entry)]
    if entry.games:
        sections += [_worst_game(entry), _games(entry), _deaths(entry)]
    name, student_id = entry.student
    return Document(f"{name} ({student_id})" if student_id else name, sections)


def _result(grade: Grade, book: Gradebook) -> Section:
    entry, mark = grade.entry, ""
    if grade.is_withheld:
        mark = "Not marked yet. Something failed, and that may not be your fault."
    elif book.scale and not math.isnan(grade.points):
        mark = f"{grade.points:g} of {book.scale.points[-1]:g} points"
        mark += " (indicative)" if grade.reservations else ""

    lines = []
    if not entry.failure:
        interval = span(*SCORE.interval(entry.games))
        lines.append(f"Mean score {number(grade.score_mean)} (95% interval {interval}).")
    elif not grade.is_withheld:
        lines.append("Your agent could not play its games. The cause is below.")
    lines += [f"Indicative only: {reservation}." for reservation in grade.reservations]
    if entry.file and not entry.others:
        lines.append(f"Agent's file: {entry.file}.")

    settings = flattened(entry.folder.manifest.config)
    shared = {key: value for key, value in settings.items() if not key.startswith("agent")}
    played = SmallPrint(f"{book.scale_text} Played: {settings_in_words(shared)}.")
    return Section("Result", [Lead(mark), Bullets([*lines, *grade.notes]), played])


def _failure(entry: Entry) -> Section:
    failure = for_the_student(entry.failure or "")
    blocks: list[Block] = [Preformatted(failure)]
    if failure and entry.log and "its error output" not in failure:
        last_lines = "\n".join(entry.log.splitlines()[-_LOG_LINES:])
        blocks += [SmallPrint("The end of what it printed:"), Preformatted(last_lines)]
    return Section("What went wrong", blocks)


def _crashes(entry: Entry) -> Section:
    blocks: list[Block] = []
    if error := first_error(entry):
        blocks.append(SmallPrint("They count with the score reached. The first:"))
        blocks.append(Preformatted(for_the_student(error)))
    return Section("Games that ended in an exception", blocks)


def _worst_game(entry: Entry) -> Section:
    worst = min(entry.games, key=lambda game: game.score)
    if is_long(worst):
        return Section("Worst game", [left_out_note(entry.games, with_hint=False)])
    page = replay_page(entry.folder.games.replay_of(entry.job, worst.seed), with_hint=False)
    frame = PageOnly("framed_page.html", {"title": "The worst game", "page": page})
    return Section("Worst game", [frame])


def _games(entry: Entry) -> Section:
    heading = ("seed", "score", "level", "ticks", "outcome", "deaths", "late moves")
    rows = []
    for game in entry.games:
        counts = map(number, (game.score, game.level, game.ticks))
        outcome = game.outcome.replace("_", " ")
        rows.append([str(game.seed), *counts, outcome, str(game.deaths), number(game.late_moves)])
    return Section("Games", [Table(heading, rows)])


def _deaths(entry: Entry) -> Section:
    """List deaths, from the lowest scores first. That replays each game, so there is a limit."""
    count = sum(game.deaths or 0 for game in entry.games)
    if not count:
        return Section("Deaths", ["None."])
    lost = [game for game in entry.games if game.deaths and not is_long(game)]
    lost.sort(key=lambda game: game.score)
    rows = []
    for game in lost[:_MOST_GAMES_WITH_DEATHS]:
        for death in deaths_in(entry.folder.games.replay_of(entry.job, game.seed)):
            scene = death.collision.scene
            counts = death.seed, death.tick, scene.level, len(scene.power_pills)
            rows.append([*map(str, counts), death_caption(death.collision)])
    table = Table(("seed", "tick", "level", "power pills left", "cause"), rows[:_MOST_DEATHS])
    order = ", the lowest scores first"
    if len(table.rows) < count:
        order = "; these are from the lowest scores"
    left_out = SmallPrint(left_out_note(entry.games, with_hint=False))
    return Section("Deaths", [SmallPrint(f"{count} in all{order}."), table, left_out])
