"""`pacexp play`, `watch` and `replay`."""

import os
from pathlib import Path

from pacexp.agents.faults import AgentError
from pacexp.base import files
from pacexp.base.errors import PacexpError, first_few
from pacexp.cli.parser import Parser
from pacexp.cli.run import conclude
from pacexp.config.plan import chosen_plugin, make_plan, read_agent
from pacexp.config.request import read_single
from pacexp.display.terminal import messages
from pacexp.experiment.folder import REPLAYS, RunFolder
from pacexp.experiment.replay import Replay
from pacexp.studies.single import run_by_hand
from pacexp.studies.study import import_agent


def play_command(arguments: list[str]) -> None:
    parser = Parser("play", "Play one game: arrows or WASD, space pauses, q quits. It is logged.")
    parser.add_argument("overrides", nargs="*", help="as for a run: engine=, maze=, seed= ...")
    conclude(run_by_hand(read_single(parser.parse_args(arguments).overrides)))


def watch_command(arguments: list[str]) -> None:
    parser = Parser(
        "watch", "Watch an agent play one game: space pauses, n steps, + and - set the speed."
    )
    parser.add_argument("overrides", nargs="*", help="as for a run: agent=, budget=, seed= ...")
    config = read_single(parser.parse_args(arguments).overrides).config
    plan = make_plan(config).of_one_game()
    factory = import_agent(read_agent(config, chosen_plugin(config)))
    for warning in plan.warnings + factory.warnings:
        messages.warn(warning)
    from pacexp.display.terminal.live import watch  # numba is slow to import

    if error := watch(plan.setup, factory).result.error:
        raise AgentError(error)


def replay_command(arguments: list[str]) -> None:
    parser = Parser("replay", "Show, verify or export a recorded game.")
    parser.add_argument("path", help="a replay file, or a run folder for its worst game")
    parser.add_argument("--seed", type=int, help="the game to take from a run folder")
    parser.add_argument("--verify", action="store_true", help="recompute the score from the moves")
    parser.add_argument("--html", type=Path, metavar="OUT", help="write a self-contained page")
    parser.add_argument("--gif", type=Path, metavar="OUT", help="write an animation")
    parser.add_argument("--ticks", type=int, nargs=2, metavar=("FIRST", "LAST"), help="of the GIF")
    options = parser.parse_args([f"--{a}" if a.startswith("seed=") else a for a in arguments])
    path = _choose_replay(Path(os.path.expanduser(options.path)), options.seed)
    replay = Replay.read(path)
    result = replay.record.result
    for target in filter(None, [options.html, options.gif]):
        if target.resolve() == path.resolve():
            raise PacexpError(f"{target} is the replay itself; choose another name for the export")
    messages.announce_compiling()
    if wrong := replay.discrepancy():
        raise PacexpError(f"{path} does not verify: {wrong}; it was changed, so run it again")

    if options.verify:
        print(
            f"Verified: seed {result.seed} scores {result.score} in {result.ticks} ticks "
            f"({result.outcome})."
        )
    if options.html:
        from pacexp.display.pictures.replay_page import replay_page

        files.write(options.html, replay_page(replay))
        print(f"Wrote {options.html}")
    if options.gif:
        from pacexp.display.pictures.animation import animation

        first, last = options.ticks or (0, result.ticks)
        if not 0 <= first <= min(last, result.ticks):
            raise PacexpError(
                f"--ticks {first} {last} is outside the game; use 0 to {result.ticks}"
            )
        files.write(options.gif, animation(replay, first, min(last, result.ticks)))
        print(f"Wrote {options.gif}")
    if not (options.verify or options.html or options.gif):
        from pacexp.display.terminal.live import show_replay

        show_replay(replay)
        ending = f"score {result.score} after {result.ticks} ticks ({result.outcome})"
        print(f"Seed {result.seed}: {ending}.")


def _choose_replay(path: Path, seed: int | None) -> Path:
    if not path.is_dir():
        if seed is not None:
            raise PacexpError("--seed picks a game from a run folder; give the folder, or drop it")
        return path
    folder = RunFolder(path.parent if path.name == REPLAYS else path)
    scores = {int(row["seed"]): int(row["score"]) for row in folder.table()}
    if not scores:
        jobs = folder.jobs()
        fix = (
            f"choose a job, such as {messages.relative_path(jobs[0].path)}"
            if jobs
            else "give a run folder"
        )
        raise PacexpError(f"no finished game in {path}; {fix}")
    if seed is not None and seed not in scores:
        some = first_few(list(scores), 10)
        raise PacexpError(f"{path} has no game with seed {seed}; choose from {some}")
    return folder.replay_path(min(scores, key=scores.__getitem__) if seed is None else seed)
