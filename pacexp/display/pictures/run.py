"""The pictures and pages that a run carries."""

from collections.abc import Sequence

from pacexp.base import files
from pacexp.display.pictures.replay_page import replay_page
from pacexp.display.pictures.score_chart import score_chart
from pacexp.display.pictures.walk_map import walk_map
from pacexp.experiment.folder import RunFolder
from pacexp.experiment.job import Job
from pacexp.experiment.own_files import check_has_room_for_pictures
from pacexp.experiment.replay import Replay, read_record
from pacexp.experiment.results import GameResult


def add_pictures(folder: RunFolder, job: Job, games: Sequence[GameResult]) -> None:
    def replay(game: GameResult) -> Replay:
        return Replay.of(job, read_record(folder.replay_path(game.seed))[1])

    check_has_room_for_pictures(folder.path)
    for name, pick in (("best_game.html", max), ("worst_game.html", min)):
        files.write(folder.path / name, replay_page(replay(pick(games, key=lambda g: g.score))))
    scores = [game.score for game in games]
    files.write(folder.path / "scores.png", score_chart(scores, folder.manifest.name))
    files.write(folder.path / "map.png", walk_map(map(replay, games)))
