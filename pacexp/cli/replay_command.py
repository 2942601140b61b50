"""`pacexp replay`."""

import os
from itertools import chain
from pathlib import Path

from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.cli import output
from pacexp.cli.parser import Parser
from pacexp.display.board import Frame
from pacexp.display.player import open_player
from pacexp.experiment.folder import REPLAYS, RunFolder
from pacexp.experiment.replay import Replay

_LEAD_SECONDS = 1.0  # a jump stops this long before the death, to show how it came about


def replay_command(arguments: list[str]) -> None:
    parser = Parser("replay", "Show, verify or export a recorded game.")
    parser.add_argument("path", help="a replay file, or a run folder for its worst game")
    parser.add_argument("--seed", type=int, help="the game to take from a run folder")
    parser.add_argument("--verify", action="store_true", help="recompute the score from the moves")
    parser.add_argument("--html", type=Path, metavar="OUT", help="write a self-contained page")
    parser.add_argument("--gif", type=Path, metavar="OUT", help="write an animation")
    parser.add_argument("--ticks", type=int, nargs=2, metavar=("FIRST", "LAST"), help="of the GIF")
    options = parser.parse_args([f"--{a}" if a.startswith("seed=") else a for a in arguments])
    path = _choose(Path(os.path.expanduser(options.path)), options.seed)
    replay = Replay.read(path)
    result = replay.record.result
    for target in filter(None, [options.html, options.gif]):
        if target.resolve() == path.resolve():
            raise PacexpError(f"{target} is the replay itself; choose another name for the export")
    output.announce_compiling()
    if wrong := replay.discrepancy():
        raise PacexpError(f"{path} does not verify: {wrong}; it was changed, so run it again")

    if options.verify:
        print(
            f"Verified: seed {result.seed} scores {result.score} in {result.ticks} ticks "
            f"({result.outcome})."
        )
    if options.html:
        from pacexp.display.replay_page import replay_page

        files.write(options.html, replay_page(replay))
        print(f"Wrote {options.html}")
    if options.gif:
        from pacexp.display.animation import animation

        first, last = options.ticks or (0, result.ticks)
        if not 0 <= first <= min(last, result.ticks):
            raise PacexpError(
                f"--ticks {first} {last} is outside the game; use 0 to {result.ticks}"
            )
        files.write(options.gif, animation(replay, first, min(last, result.ticks)))
        print(f"Wrote {options.gif}")
    if not (options.verify or options.html or options.gif):
        _show(replay)


def _choose(path: Path, seed: int | None) -> Path:
    if not path.is_dir():
        if seed is not None:
            raise PacexpError("--seed picks a game from a run folder; give the folder, or drop it")
        return path
    folder = RunFolder(path.parent if path.name == REPLAYS else path)
    scores = {int(row["seed"]): int(row["score"]) for row in folder.table()}
    if not scores:
        jobs = folder.jobs()
        fix = f"choose a job, such as {output.near(jobs[0].path)}" if jobs else "give a run folder"
        raise PacexpError(f"no finished game in {path}; {fix}")
    if seed is not None and seed not in scores:
        some = ", ".join(map(str, list(scores)[:10])) + ", ..." * (len(scores) > 10)
        raise PacexpError(f"{path} has no game with seed {seed}; choose from {some}")
    return folder.replay_path(min(scores, key=scores.__getitem__) if seed is None else seed)


def _show(replay: Replay) -> None:
    lead = round(_LEAD_SECONDS / replay.rules.tick_seconds)
    stops = {max(view.tick - lead, 0) for view in replay.views() if view.died}
    stops.add(replay.record.result.ticks)
    with open_player("replay", replay.rules.tick_seconds) as player:
        for view, move in zip(replay.views(), chain([None], replay.moves()), strict=True):
            thought = replay.record.thoughts.get(view.tick - 1)
            player.show(Frame(view, move, thought), view.tick in stops)
            if player.quit:
                break
    result = replay.record.result
    print(
        f"Seed {result.seed}: score {result.score} after {result.ticks} ticks ({result.outcome})."
    )
