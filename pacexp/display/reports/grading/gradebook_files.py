"""Writes grades.csv, upload.csv, and for each student a page with only their own results."""

import math
from pathlib import Path

from pacexp.base import files, messages
from pacexp.classroom.entry import Entry
from pacexp.classroom.submissions.platforms import moodle_folder
from pacexp.classroom.submissions.sheet import Mark
from pacexp.display import pages
from pacexp.display.captions import death_caption
from pacexp.display.pictures.long_games import is_long, left_out_note
from pacexp.display.pictures.replay_page import replay_page
from pacexp.display.reports.grading.gradebook import (
    FEEDBACK,
    GRADES,
    UPLOAD,
    Grade,
    Gradebook,
    for_the_student,
)
from pacexp.display.reports.grading.submissions import first_error
from pacexp.display.reports.sentences.describe_run import settings_in_words
from pacexp.display.saving import save_all, zipped
from pacexp.display.terminal.progress import progress_bar
from pacexp.display.text import Table, number, span
from pacexp.runs.file_list import FileList
from pacexp.runs.games.deaths import deaths_in
from pacexp.runs.keys import flattened
from pacexp.stats.measures import SCORE

_FOR_MOODLE = f"{FEEDBACK}/for_moodle.zip"
_FILES_OF_MARKS = rf"(grades|upload)[.\w]*\.csv|{FEEDBACK}/.+"
_MOST_GAMES_WITH_DEATHS = 30
_MOST_DEATHS = 300
_LOG_LINES = 20


def write_gradebook(book: Gradebook, folder: FileList) -> dict[str, str]:
    """Write the files, and return their names by the words that announce them on the terminal.

    Earlier files that are not written again go: their marks are out of date, or the student left.
    """
    contents: dict[str, str | bytes] = {GRADES: files.BYTE_ORDER_MARK + files.csv_text(book.rows())}
    written, for_moodle = {"Gradebook": GRADES}, {}
    if book.sheet:
        contents[UPLOAD] = book.sheet.filled_in(
            Mark(grade.entry.handed_in.submission, grade.points, grade.feedback)
            for grade in book.grades
            if grade.entry.handed_in and not math.isnan(grade.points)
        )
        written[f"Marks to upload to {book.sheet.platform}"] = UPLOAD
    with progress_bar(len(book.grades), "students' pages", "page") as progress:
        for grade in book.grades:
            contents[grade.page] = _page(grade, book)
            if students_folder := moodle_folder(grade.entry.name):
                for_moodle[f"{students_folder}/{Path(grade.page).name}"] = contents[grade.page]
            progress(1)
    written["Students' pages"] = FEEDBACK
    if for_moodle:  # one upload then gives each student their own page
        contents[_FOR_MOODLE] = zipped(for_moodle)
        written["Pages to upload to Moodle"] = _FOR_MOODLE
    save_all(folder, contents, replacing=_FILES_OF_MARKS)

    if book.sheet and not folder.is_ours(GRADES):
        messages.warn(f"{UPLOAD} has pacexp's marks, without your changes to {GRADES}")
    if for_moodle and not all(folder.is_ours(grade.page) for grade in book.grades):
        messages.warn(f"{_FOR_MOODLE} has pacexp's pages, without your changes to them")
    return written


def _page(grade: Grade, book: Gradebook) -> str:
    entry, student = grade.entry, grade.entry.student
    games = entry.games
    worst = min(games, key=lambda game: game.score, default=None)
    settings = flattened(entry.folder.manifest.config)
    settings = {key: value for key, value in settings.items() if not key.startswith("agent")}
    most = book.scale.points[-1] if book.scale else math.nan
    return pages.render(
        "feedback.html",
        title=f"{student.name} ({student.id})" if student.id else student.name,
        grade=grade,
        points="" if math.isnan(grade.points) else f"{grade.points:g} of {most:g} points",
        scale=book.scale_text,
        played=settings_in_words(settings),
        mean=games and number(grade.score_mean),
        interval=games and span(*SCORE.interval(games)),
        failure=for_the_student(entry.failure or ""),
        error=for_the_student(first_error(entry) or ""),
        log="\n".join(entry.log.splitlines()[-_LOG_LINES:]),
        games=_games(entry),
        deaths=_deaths(entry),
        left_out=left_out_note(entry.games, with_hint=False),
        worst=worst,
        worst_page=worst
        and not is_long(worst)
        and replay_page(entry.folder.games.replay_of(entry.job, worst.seed), with_hint=False),
    )


def _games(entry: Entry) -> Table:
    heading = ("seed", "score", "level", "ticks", "outcome", "deaths", "late moves")
    rows = []
    for game in entry.games:
        counts = map(number, (game.score, game.level, game.ticks))
        outcome = game.outcome.replace("_", " ")
        rows.append([str(game.seed), *counts, outcome, str(game.deaths), number(game.late_moves)])
    return Table(heading, rows)


def _deaths(entry: Entry) -> Table:
    """List deaths, from the lowest scores first. That replays each game, so there is a limit."""
    lost = [game for game in entry.games if game.deaths and not is_long(game)]
    lost.sort(key=lambda game: game.score)
    rows = []
    for game in lost[:_MOST_GAMES_WITH_DEATHS]:
        for death in deaths_in(entry.folder.games.replay_of(entry.job, game.seed)):
            scene = death.collision.scene
            counts = death.seed, death.tick, scene.level, len(scene.power_pills)
            rows.append([*map(str, counts), death_caption(death.collision)])
    return Table(("seed", "tick", "level", "power pills left", "cause"), rows[:_MOST_DEATHS])
