"""Writes grades.csv, upload.csv, and for each student a page with only their own results."""

import hashlib
import io
import math
import zipfile
from collections.abc import Callable
from pathlib import Path

from pacexp.base import files
from pacexp.classroom.entry import Entry
from pacexp.classroom.submissions.platforms import moodle_folder
from pacexp.classroom.submissions.sheet import Mark
from pacexp.display import pages
from pacexp.display.captions import death_caption
from pacexp.display.pictures.long_games import is_long, left_out_note
from pacexp.display.pictures.replay_page import replay_page
from pacexp.display.reports.grading.gradebook import Grade, Gradebook, for_the_student
from pacexp.display.reports.sentences.describe_run import settings_in_words
from pacexp.display.reports.standings import first_error
from pacexp.display.text import Table, number, span
from pacexp.runs.folder import RunFolder
from pacexp.runs.games.deaths import deaths_in
from pacexp.runs.keys import flattened
from pacexp.runs.own_files import (
    FEEDBACK,
    FOR_MOODLE,
    GRADES,
    SIGNATURE,
    UPLOAD,
    feedback_files,
    has_our_upload,
)
from pacexp.stats.measures import SCORE

_MOST_GAMES_WITH_DEATHS = 30
_MOST_DEATHS = 300
_LOG_LINES = 20


def write_gradebook(book: Gradebook, folder: RunFolder, progress: Callable[[int], object]) -> None:
    files.write(folder.path / GRADES, files.BYTE_ORDER_MARK + files.csv_text(book.rows()))
    _write_upload(book, folder)
    files.make_folder(folder.path / FEEDBACK)
    for earlier in feedback_files(folder.path):  # a student may have left the class
        earlier.unlink()
    for grade in book.grades:
        files.write(folder.path / grade.page, _page(grade, book))
        progress(1)
    _pack_for_moodle(book, folder.path)


def _write_upload(book: Gradebook, folder: RunFolder) -> None:
    """Without a sheet, an earlier upload.csv is removed, since its marks may be out of date."""
    if book.sheet:
        content = files.encoded(
            book.sheet.filled_in(
                Mark(grade.entry.handed_in.submission, grade.points, grade.feedback)
                for grade in book.grades
                if grade.entry.handed_in and not math.isnan(grade.points)
            )
        )
        files.write(folder.path / UPLOAD, content)
        folder.update(upload_hash=hashlib.sha256(content).hexdigest())
    elif has_our_upload(folder):
        (folder.path / UPLOAD).unlink()


def _pack_for_moodle(book: Gradebook, folder: Path) -> None:
    """One upload then gives each student their own page."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = SIGNATURE
        for grade in book.grades:
            if students := moodle_folder(grade.entry.name):
                archive.write(folder / grade.page, f"{students}/{Path(grade.page).name}")
        has_any = bool(archive.namelist())
    if has_any:
        files.write(folder / FOR_MOODLE, packed.getvalue())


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
    """The lowest scores first. Finding them plays each game again, so there is a limit."""
    lost = [game for game in entry.games if game.deaths and not is_long(game)]
    lost.sort(key=lambda game: game.score)
    rows = []
    for game in lost[:_MOST_GAMES_WITH_DEATHS]:
        for death in deaths_in(entry.folder.games.replay_of(entry.job, game.seed)):
            scene = death.collision.scene
            counts = death.seed, death.tick, scene.level, len(scene.power_pills)
            rows.append([*map(str, counts), death_caption(death.collision)])
    return Table(("seed", "tick", "level", "power pills left", "cause"), rows[:_MOST_DEATHS])
