"""A student's page, which shows only that student's own results."""

import math
from collections.abc import Sequence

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
from pacexp.display.reports.deaths import in_common
from pacexp.display.reports.grading.gradebook import Grade, Gradebook, for_the_student
from pacexp.display.reports.grading.handing_back import Returned, page_title, write_marks
from pacexp.display.reports.grading.submissions import first_error
from pacexp.display.reports.sentences.describe_run import settings_in_words
from pacexp.display.reports.sentences.verdicts import cut_off_note
from pacexp.display.text import Table, counted, number
from pacexp.runs.file_list import FileList
from pacexp.runs.games.deaths import Death, deaths_in
from pacexp.runs.keys import flattened

_MOST_GAMES_WITH_DEATHS = 30
_MOST_DEATHS = 300
_LOG_LINES = 20


def write_gradebook(book: Gradebook, folder: FileList) -> dict[str, str]:
    """Write the marks and the pages. Returns their names by the words that announce them."""
    returned = [
        Returned(grade.entry.name, grade.entry.submission, grade.points, grade.feedback, grade.page)
        for grade in book.grades
    ]
    pages = (feedback_page(grade, book) for grade in book.grades)
    return write_marks(book.rows(), returned, pages, book.sheet, folder)


def feedback_page(grade: Grade, book: Gradebook) -> Document:
    entry, deaths = grade.entry, _deaths_of(grade.entry)
    sections = [_result(grade, book, deaths), _failure(entry), _crashes(entry)]
    if entry.games:
        sections += [_worst_game(entry), _games(entry), _deaths(entry, deaths)]
    if not entry.failure:
        settings = flattened(entry.folder.manifest.config)
        del settings["agent"]
        chosen = []
        if entry.job.agent.snapshot.is_for_berkeley:  # the lecturer has chosen its class and keys
            chosen = [key for key in settings if key.startswith("agent.")]
        file = f"Your file: {entry.file}." if entry.file and not entry.others else ""
        played = f"{book.scale_text} Played: {settings_in_words(settings, chosen)}. {file}"
        sections.append(Section("", [SmallPrint(played)]))
    return Document(page_title(entry.student), sections)


def _result(grade: Grade, book: Gradebook, deaths: Sequence[Death]) -> Section:
    """Give the mark, and then what has cost marks."""
    entry, scale, mark = grade.entry, book.scale, ""
    if grade.is_withheld:
        mark = "Not marked yet. Something failed, and that may not be your fault."
    elif scale and not math.isnan(grade.points):
        mark = f"Your mark: {grade.points:g} of {scale.points[-1]:g}"
    if entry.failure:
        what = "stopped working" if entry.games else "did not start"
        cause = f"Your agent {what}: {for_the_student(entry.status)}"
        return Section("", [Lead(mark), cause, Bullets(grade.notes)])

    score = f"Your agent's mean score was {number(grade.score_mean)}."
    if scale and grade.score_mean < scale.scores[0]:
        score += f" A mean score below {number(scale.scores[0])} gets the mark 0."
    elif scale and grade.points < scale.points[-1]:
        score += f" The full mark needs a mean score of {number(scale.scores[-1])}."
    lines = []
    if error := first_error(entry):
        crashed = sum(bool(game.error) for game in entry.games)
        lines.append(
            f"It crashed in {crashed:,} of {counted(len(entry.games), 'game')}, and made no move "
            f"after that. The first crash: {for_the_student(error).splitlines()[0]}"
        )
    lines += [*in_common(deaths, least_share=0.4), cut_off_note(entry.games), *grade.notes]
    return Section("", [Lead(mark), score, Bullets([*filter(None, lines)])])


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
        blocks.append(Preformatted(for_the_student(error)))
    return Section("The first crash", blocks)


def _worst_game(entry: Entry) -> Section:
    worst = min(entry.games, key=lambda game: game.score)
    if is_long(worst):
        return Section("Worst game", [left_out_note(entry.games)])
    page = replay_page(entry.folder.games.replay_of(entry.job, worst.seed))
    frame = PageOnly("framed_page.html", {"title": "The worst game", "page": page})
    advice = 'Press "Next death" to see the last moment at which Pac-Man could have escaped.'
    return Section("Worst game", [advice if worst.deaths else "", frame])


def _games(entry: Entry) -> Section:
    heading = ("seed", "score", "level", "ticks", "outcome", "deaths", "late moves")
    rows = []
    for game in entry.games:
        counts = map(number, (game.score, game.level, game.ticks))
        outcome = game.outcome.replace("_", " ")
        rows.append([str(game.seed), *counts, outcome, str(game.deaths), number(game.late_moves)])
    return Section("Games", [Table(heading, rows)])


def _deaths_of(entry: Entry) -> list[Death]:
    """Find the deaths, in the worst games first. That replays each game, so there is a limit."""
    lost = [game for game in entry.games if game.deaths and not is_long(game)]
    lost.sort(key=lambda game: game.score)
    games = lost[:_MOST_GAMES_WITH_DEATHS]
    replays = (entry.folder.games.replay_of(entry.job, game.seed) for game in games)
    return [death for replay in replays for death in deaths_in(replay)]


def _deaths(entry: Entry, deaths: Sequence[Death]) -> Section:
    count, rows = sum(game.deaths or 0 for game in entry.games), []
    for seed, tick, collision, *_ in deaths[:_MOST_DEATHS]:
        counts = seed, tick, collision.scene.level, len(collision.scene.power_pills)
        rows.append([*map(str, counts), death_caption(collision)])
    table = Table(("seed", "tick", "level", "power pills left", "cause"), rows)
    text = f"Pac-Man died {counted(count, 'time')}."
    if len(rows) < count:
        text += f" These are {len(rows):,} of those deaths, from your worst games."
    return Section("Deaths", [text, table, left_out_note(entry.games)])
