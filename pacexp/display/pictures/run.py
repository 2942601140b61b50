"""The pictures and pages that a run carries."""

from collections.abc import Callable
from functools import partial

from pacexp.base import files, messages
from pacexp.base.errors import shell_words
from pacexp.display import pages
from pacexp.display.pictures.long_games import is_long, left_out_note
from pacexp.display.pictures.replay_page import page_unless_long
from pacexp.display.pictures.score_chart import score_chart
from pacexp.display.pictures.walk_map import walk_map
from pacexp.display.reports.sentences.describe_run import what_was_played
from pacexp.display.reports.summary import summary_lines
from pacexp.runs.folder import RunFolder
from pacexp.runs.games.replay import Replay
from pacexp.runs.job import Job
from pacexp.runs.keys import flattened
from pacexp.runs.overwriting import check_has_room_for_pictures
from pacexp.runs.own_files import RUN_PAGE
from pacexp.runs.results import Result


def add_pictures(folder: RunFolder, job: Job, result: Result) -> None:
    replay = partial(folder.games.replay_of, job)
    check_has_room_for_pictures(folder.path)
    scores = {game.seed: game.score for game in result.games}
    for name, page in _extreme_pages(scores, replay).items():
        files.write(folder.path / name, page)
    if left_out := left_out_note(result.games):
        typed = shell_words(messages.relative_path(folder.path))
        messages.inform(left_out.replace("FOLDER", typed))
    chart = score_chart([*scores.values()], result.name)
    walked = walk_map(replay(game.seed) for game in result.games if not is_long(game))
    files.write(folder.path / "scores.png", chart)
    if walked:
        files.write(folder.path / "map.png", walked)
    played = what_was_played(folder.manifest, flattened(result.config))
    shown = {"played": played, "note": result.config.get("note"), "lines": summary_lines(result)}
    shown |= {"chart": chart, "walked": walked, "left_out": left_out}
    files.write(folder.path / RUN_PAGE, pages.render("run.html", title=result.name, **shown))


def extreme_pages(run: RunFolder) -> dict[str, str]:
    """Its best and its worst game, by their files' names."""
    scores = {row["seed"]: row["score"] for row in run.games.table()}
    return _extreme_pages(scores, lambda seed: Replay.read(run.games.replay_path(seed)))


def _extreme_pages(scores: dict[int, int], replay: Callable[[int], Replay]) -> dict[str, str]:
    picks = {"best_game.html": max, "worst_game.html": min}
    return {
        name: page_unless_long(replay(pick(scores, key=scores.__getitem__)))
        for name, pick in picks.items()
    }
