"""The pictures and pages that a run carries."""

from collections.abc import Callable
from functools import partial

from pacexp.base import files
from pacexp.display import pages
from pacexp.display.pictures.replay_page import replay_page
from pacexp.display.pictures.score_chart import score_chart
from pacexp.display.pictures.walk_map import walk_map
from pacexp.display.reports.account import what_was_played
from pacexp.display.reports.summary import summary_lines
from pacexp.experiment.folder import RunFolder
from pacexp.experiment.job import Job
from pacexp.experiment.keys import flattened
from pacexp.experiment.own_files import RUN_PAGE, check_has_room_for_pictures
from pacexp.experiment.replay import Replay
from pacexp.experiment.results import Result


def add_pictures(folder: RunFolder, job: Job, result: Result) -> None:
    replay = partial(folder.replay_of, job)
    check_has_room_for_pictures(folder.path)
    scores = {game.seed: game.score for game in result.games}
    for name, page in _extreme_pages(scores, replay).items():
        files.write(folder.path / name, page)
    chart, walked = score_chart([*scores.values()], result.name), walk_map(map(replay, scores))
    files.write(folder.path / "scores.png", chart)
    files.write(folder.path / "map.png", walked)
    played = what_was_played(folder.manifest, flattened(result.config))
    shown = {"played": played, "note": result.config.get("note"), "lines": summary_lines(result)}
    page = pages.render("run.html", title=result.name, chart=chart, walked=walked, **shown)
    files.write(folder.path / RUN_PAGE, page)


def extreme_pages(run: RunFolder) -> dict[str, str]:
    """Its best and its worst game, by their files' names."""
    scores = {row["seed"]: row["score"] for row in run.table()}
    return _extreme_pages(scores, lambda seed: Replay.read(run.replay_path(seed)))


def _extreme_pages(scores: dict[int, int], replay: Callable[[int], Replay]) -> dict[str, str]:
    picks = {"best_game.html": max, "worst_game.html": min}
    return {
        name: replay_page(replay(pick(scores, key=scores.__getitem__)))
        for name, pick in picks.items()
    }
