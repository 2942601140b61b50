"""A tournament's marks, and the page on which each student sees their own results."""

import math
import re
from collections.abc import Sequence
from statistics import fmean

from pacexp.base.errors import first_few
from pacexp.classroom.entry import Entry
from pacexp.classroom.scale import Scale
from pacexp.classroom.submissions.sheet import Sheet
from pacexp.display.captions import death_caption, is_long, left_out_note
from pacexp.display.document import (
    Bullets,
    Lead,
    PageOnly,
    Preformatted,
    Section,
    SmallPrint,
    Summary,
)
from pacexp.display.pictures.replay_page import replay_page
from pacexp.display.reports.courses import charles
from pacexp.display.reports.deaths import in_common
from pacexp.display.reports.grading.handing_back import Mark, by_student, write_marks
from pacexp.display.reports.grading.submissions import candidate_lines, same_code
from pacexp.display.reports.sentences.describe_run import settings_in_words
from pacexp.display.reports.sentences.findings import waste_notes
from pacexp.display.reports.sentences.verdicts import cut_off_note
from pacexp.display.text import MISSING, Table, counted, number
from pacexp.runs.folder import RunFolder
from pacexp.runs.games.deaths import Death, deaths_in
from pacexp.runs.keys import flattened

_MOST_GAMES_WITH_DEATHS, _MOST_DEATHS, _LOG_LINES = 30, 300, 20
_NO_SCALE = "No points: no scale is known for the rules of 2025."
# After its cause and a semicolon, an error gives advice. If that names a key, it is the lecturer's.
_ADVICE_FOR_THE_LECTURER = re.compile(
    r"; [^;\n]*\b(agent\.(?!py)|agent=|budget=|tournament\.|resume\b).*"
)


def write_gradebook(
    entries: Sequence[Entry], tournament: RunFolder, scale: Scale | None, sheet: Sheet | None
) -> Summary:
    entries = sorted(entries, key=by_student)
    is_charles = tournament.manifest.config["report"] == "charles"
    grades, twins = [_Grade(entry, scale, is_charles) for entry in entries], same_code(entries)
    marks = [grade.mark(twins.get(grade.entry, [])) for grade in grades]
    remarks = [str(scale)]
    if not scale:
        remarks = [_NO_SCALE, 'Give one, as in "tournament.scale={50000:0,200000:10}".']
    return write_marks(marks, "Marks", remarks + _remarks(grades), sheet, tournament.files)


class _Grade:
    def __init__(self, entry: Entry, scale: Scale | None, is_charles: bool) -> None:
        self.entry, self._scale = entry, scale
        self.departures: list[str] = []
        """The ways in which its games differ from the course's."""
        self.late_moves_played: list[str] = []
        self._mean, self._late_moves, points = math.nan, "", 0.0
        if not entry.failure:
            manifest, games = entry.folder.manifest, entry.games
            self._mean = fmean(entry.scores)
            points = scale.points_for(self._mean) if scale else math.nan
            self.departures = charles.departures(manifest) if is_charles else []
            if late := sum(game.late_moves for game in games):
                self._late_moves = f"{late:,} of {sum(game.decisions for game in games):,} moves"
                self.late_moves_played = charles.late_moves_played(manifest, late)
        self._why_indicative = "; ".join(self.departures + self.late_moves_played)
        # A leftover starter's mark must not stand in for a solution that could not be played.
        is_in_doubt = any(own.failure and not own.is_to_blame for own in [entry, *entry.others])
        could_be_more = scale is not None and points < scale.points[-1]
        may_be_unfair = entry.lacks_a_candidate and could_be_more
        self.is_withheld = may_be_unfair or (is_in_doubt and points == 0)
        """Whether the lecturer has to look at the submission before it gets points."""
        self._points = math.nan if self.is_withheld or not scale else points

    def mark(self, twins: list[Entry]) -> Mark:
        """`twins` are the other entries with the same code."""
        entry = self.entry
        in_csv = {
            "points": self._points,
            "score_mean": self._mean,
            "status": entry.status,
            "feedback": self._feedback(),
            "indicative": "" if entry.failure else "yes" if self._why_indicative else "no",
            "same_code_as": "; ".join(twin.name for twin in twins),
            "agent": entry.name,
        }
        points = MISSING if math.isnan(self._points) else f"{self._points:.2f}"
        on_screen = {"points": points, "mean": number(self._mean), "remark": self._remark()}
        return Mark(entry.name, entry.student, entry.submission, in_csv, on_screen, self._page)

    def _remark(self) -> str:
        entry, remarks = self.entry, []
        if self.is_withheld:
            remarks.append("not marked")
        elif entry.failure or entry.crashed_games:
            remarks.append("failed" if entry.failure else "games crashed")
        if self._why_indicative:
            remarks.append("indicative")
        if self._late_moves:
            remarks.append(f"may not repeat ({self._late_moves} late)")
        if entry.others:
            remarks.append(f"best of {len(entry.others) + 1}")
        return ", ".join(remarks)

    def _feedback(self) -> str:
        entry = self.entry
        if entry.failure:
            return f"{'Not marked' if self.is_withheld else 'Failed'}: {_for_student(entry.status)}"
        parts = ["Not marked."] if self.is_withheld else []
        parts.append(f"Mean score {self._mean:,.0f} in {counted(len(entry.games), 'game')}.")
        if crash := entry.first_crash:
            first = _for_student(crash).splitlines()[0].rstrip(".")
            parts.append(f"{counted(entry.crashed_games, 'game')} crashed, first: {first}.")
        return " ".join(filter(None, [*parts, cut_off_note(entry.games), *self._notes()]))

    def _notes(self) -> list[str]:
        """List what the student should know, and the facts that may explain a low mark."""
        entry = self.entry
        notes = waste_notes("Your agent", entry.games, entry.job.config["budget"])
        if self._late_moves:
            were = "ran into the time limit" if entry.job.setup.time_limit_ms else "were late"
            notes.append(f"{self._late_moves} {were}, so this mark may not repeat.")
        if self._why_indicative:
            notes.append(f"The mark in the course may differ: {self._why_indicative}.")
        return [*notes, *map(_for_student, candidate_lines(entry))]

    def _page(self) -> list[Section]:
        entry, deaths = self.entry, _deaths_of(self.entry)
        sections = [self._result(deaths)]
        if entry.failure:
            sections.append(_what_went_wrong(entry, _for_student(entry.failure)))
        sections.append(Section("The first crash", [Preformatted(_for_student(entry.first_crash))]))
        if entry.games:
            sections += [_worst_game(entry), _games(entry), _deaths(entry, deaths)]
        if not entry.failure:
            rules = SmallPrint(f"{self._scale or _NO_SCALE} {_played(entry)}")
            sections.append(Section("", [rules]))
        return sections

    def _result(self, deaths: Sequence[Death]) -> Section:
        """Give the mark, and then what has cost marks."""
        entry, scale, mark = self.entry, self._scale, ""
        if self.is_withheld:
            mark = "Not marked yet. Something failed, and that may not be your fault."
        elif scale:
            mark = f"Your mark: {self._points:g} of {scale.points[-1]:g}"
        if entry.failure:
            what = "stopped working" if entry.games else "did not start"
            cause = f"Your agent {what}: {_for_student(entry.status)}"
            return Section("", [Lead(mark), cause, Bullets(self._notes())])

        score, lines = f"Your agent's mean score was {number(self._mean)}.", []
        if scale and self._mean < scale.scores[0]:
            score += f" A mean score below {number(scale.scores[0])} gets the mark 0."
        elif scale and self._points < scale.points[-1]:
            score += f" The full mark needs a mean score of {number(scale.scores[-1])}."
        if crash := _for_student(entry.first_crash):
            lines.append(
                f"It crashed in {entry.crashed_games:,} of {counted(len(entry.games), 'game')}, "
                f"and made no move after that. The first crash: {crash.splitlines()[0]}"
            )
        lines += [*in_common(deaths, least_share=0.4), cut_off_note(entry.games), *self._notes()]
        return Section("", [Lead(mark), score, Bullets([*filter(None, lines)])])


def _remarks(grades: Sequence[_Grade]) -> list[str]:
    """List what the lecturer should know of the marks."""
    played, remarks = [grade for grade in grades if not grade.entry.failure], []
    if played and played[0].departures:
        remarks.append(f"The marks in the course may differ: {'; '.join(played[0].departures)}.")
    if late := [grade for grade in played if grade.late_moves_played]:
        limit = charles.enforced_limit(late[0].entry.folder.manifest)
        advice = f"; time_limit_ms={limit:g} enforces the limit" if limit else ""
        remarks.append(
            f"Late moves were played for {counted(len(late), 'submission')}, so those marks "
            f"are indicative{advice}."
        )
    if any(grade.entry.job.agent.plugin.kind == "java" for grade in played):
        remarks.append(
            "Java agents are told their deadline. The mark of one that thinks until then "
            "varies from run to run, even without late moves."
        )
    if withheld := [grade.entry.label for grade in grades if grade.is_withheld]:
        remarks.append(
            f"Not marked, since the fault may not be the student's: {first_few(withheld, 10)}. "
            "The errors are above. Fix the cause and resume, or give those points yourself."
        )
    return remarks


def _for_student(text: str) -> str:
    return _ADVICE_FOR_THE_LECTURER.sub("", text)


def _what_went_wrong(entry: Entry, failure: str) -> Section:
    printed = "" if "its error output" in failure else entry.end_of_log(_LOG_LINES)
    heading = SmallPrint(printed and "The end of what it printed:")
    return Section("What went wrong", [Preformatted(failure), heading, Preformatted(printed)])


def _played(entry: Entry) -> str:
    settings = flattened(entry.folder.manifest.config)
    del settings["agent"]
    chosen = []
    if entry.job.agent.snapshot.is_for_berkeley:  # the lecturer has chosen its class and keys
        chosen = [key for key in settings if key.startswith("agent.")]
    file = f"Your file: {entry.file}." if entry.file and not entry.others else ""
    return f"Played: {settings_in_words(settings, chosen)}. {file}"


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
