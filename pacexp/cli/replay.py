"""The command `pacexp replay` shows, verifies or exports a recorded game."""

import os
from pathlib import Path

from pacexp.base import files, messages
from pacexp.base.errors import PacexpError
from pacexp.cli.parser import Parser
from pacexp.display.captions import marks_hint
from pacexp.display.terminal.progress import announce_compiling
from pacexp.runs.folder import RunFolder
from pacexp.runs.games.replay import Replay
from pacexp.runs.games.stored import REPLAYS
from pacexp.runs.recent import folder_given


def replay_command(arguments: list[str]) -> None:
    parser = Parser("replay", "Show, verify or export a recorded game.")
    parser.add_argument("path", help="a replay file, or a run folder for its worst game")
    parser.add_argument("--seed", type=int, help="the game to take from a run folder")
    parser.add_argument("--verify", action="store_true", help="recompute the score from the moves")
    parser.add_argument("--html", type=Path, metavar="OUT", help="write a self-contained page")
    parser.add_argument("--gif", type=Path, metavar="OUT", help="write an animation")
    parser.add_argument(
        "--ticks", type=int, nargs=2, metavar=("FIRST", "LAST"), help="to show, or of the GIF"
    )
    add_from_option(parser)
    options = parser.parse_args(seed_as_flag(arguments))
    path = _choose_replay(folder_given(options.path), options.seed)
    replay = Replay.read(path)
    result, folder = replay.record.result, RunFolder(path.resolve().parent.parent)
    for target in filter(None, (options.html, options.gif)):
        if os.path.lexists(target):
            raise PacexpError(f"{target} exists already; delete it, or choose another name")
    first, last = options.ticks or (0, result.ticks)
    last = min(last, result.ticks)
    shows = not (options.verify or options.html or options.gif)
    if options.ticks and not (shows or options.gif):
        raise PacexpError("--ticks is for the screen and for --gif; drop it here")
    if not 0 <= first <= last:
        raise PacexpError(f"--ticks {first} {last} is outside the game; use 0 to {result.ticks}")
    if options.start is not None and not shows:
        raise PacexpError("--from is for the screen; drop it here")
    if options.start is not None and not first <= options.start <= last:
        raise PacexpError(f"--from {options.start} is outside the game; use {first} to {last}")
    announce_compiling()
    replay.verify(path)

    if options.verify:
        ending = f"{result.score} in {result.ticks} ticks ({result.outcome})"
        print(f"Verified: seed {result.seed} scores {ending}.")
    if options.html:
        from pacexp.display.pictures.replay_page import replay_page

        files.write(options.html, replay_page(replay, folder if folder.is_readable() else None))
        print(f"Wrote {options.html}")
    if options.gif:
        from pacexp.display.pictures.animation import animation

        files.write(options.gif, animation(replay, first, last))
        print(f"Wrote {options.gif}")
    if shows:
        from pacexp.display.terminal.live import show_replay

        show_replay(replay, first, last, options.start)
        ending = f"score {result.score} after {result.ticks} ticks ({result.outcome})"
        print(f"Seed {result.seed}: {ending}.")
        if hint := marks_hint(replay, folder):
            messages.inform(hint)


def _choose_replay(path: Path, seed: int | None) -> Path:
    if not path.is_dir():
        if seed is not None:
            raise PacexpError("--seed picks a game from a run folder; give the folder, or drop it")
        return path
    folder = run_with_games(path)
    if seed is None:
        seed = min(folder.games.table(), key=lambda row: row["score"])["seed"]
    return folder.games.played_replay(seed)


def run_with_games(path: Path) -> RunFolder:
    if path.is_file():
        raise PacexpError(f"{path} is a file; give its run's folder")
    folder = RunFolder(path.parent if path.name == REPLAYS else path)
    if not folder.games.table():
        fix = "give a run folder"
        if jobs := folder.jobs():
            fix = f"choose a job, such as {messages.relative_path(jobs[0].path)}"
        raise PacexpError(f"no finished game in {path}; {fix}")
    return folder


def seed_as_flag(arguments: list[str]) -> list[str]:
    """Accept `seed=3` for `--seed=3`, since that is how a run is given its seed."""
    return [f"--{word}" if word.startswith("seed=") else word for word in arguments]


def add_from_option(parser: Parser) -> None:
    parser.add_argument(
        "--from", type=int, dest="start", metavar="TICK", help="start there, paused"
    )
