"""The command `pacexp maze`, which shows, checks or generates a maze."""

import os
import re
from pathlib import Path

from pacexp.base import files, messages, validation
from pacexp.base.errors import PacexpError
from pacexp.base.shell import command_line
from pacexp.cli.parser import Parser
from pacexp.display.terminal.board import maze_lines
from pacexp.display.text import wrapped
from pacexp.engines.registry import engines_where
from pacexp.maze.formats.node_table import NodeTable
from pacexp.maze.generate import Generated, generate
from pacexp.maze.series import Layout, Series, load_series, maze_text, series_hash
from pacexp.maze.tiles import GHOST_TILES, PILL, POWER_PILL

_DESCRIPTION = """\
  pacexp maze show MAZE        draw a bundled maze, a file or a folder
  pacexp maze check MAZE       say whether it can be played, and what is in it
  pacexp maze generate [FILE] [width=28] [height=29] [seed=0]"""


def maze_command(arguments: list[str]) -> None:
    parser = Parser("maze", _DESCRIPTION)
    parser.add_argument("action", choices=["show", "check", "generate"])
    parser.add_argument("words", nargs="*", metavar="MAZE")
    parser.add_argument("-o", "--out", metavar="FILE", help="where generate writes")
    for key in ("width", "height", "seed"):
        parser.add_argument(f"--{key}", help=f"the same as {key}=")
    options = parser.parse_intermixed_args(arguments)

    keys = {key: text for key in ("width", "height", "seed") if (text := getattr(options, key))}
    names = []
    for word in options.words:
        pair = None if os.path.exists(word) else re.fullmatch(r"(?:maze\.)?(\w+)=(.*)", word)
        if pair and pair[1] not in ("maze", "path"):
            keys[pair[1]] = pair[2]
        else:
            names.append(pair[2] if pair else word)
    numbers = {k: int(v) if re.fullmatch(r"-?[0-9]{1,30}", v) else v for k, v in keys.items()}
    generated = validation.build(Generated, "", numbers)

    if options.action == "generate":
        return _generate(generated, [*names, *filter(None, [options.out])])
    if options.out or (keys and "generated" not in names):
        given = "--out" if options.out else f"{next(iter(keys))}="
        raise PacexpError(f"{given} is for making a maze; use `pacexp maze generate`, or drop it")
    if not names:
        raise PacexpError(f"which maze? write `pacexp maze {options.action} NAME_OR_PATH`")
    for name in names:
        series = generate(generated) if name == "generated" else load_series(name)
        for layout in series:
            for warning in layout.warnings:
                messages.warn(warning)
        if options.action == "show":
            _show(series)
        else:
            for layout in series:
                print(wrapped(f"{layout.name}: ok, {_facts(layout)}", further="  "))
            print(f"maze hash {series_hash(series)}")


def _generate(generated: Generated, targets: list[str]) -> None:
    if generated.count > 1 or len(targets) > 1:
        raise PacexpError("generate makes one maze at a time; give one file, and vary seed=")
    text = maze_text(generate(generated)[0])
    if not targets:
        return print(text, end="")
    path = Path(os.path.expanduser(targets[0]))
    if path.exists():
        raise PacexpError(f"{path} already exists; choose another name, or delete it first")
    files.write(path, text)
    print(f"Wrote {path}. Play it with: {command_line(f'maze={path}')}")


def _show(series: Series) -> None:
    for layout in series:
        if len(series) > 1:
            print(layout.name)
        if isinstance(layout, NodeTable):
            print("\n".join(maze_lines(layout.graph())))
        else:
            print(maze_text(layout), end="")


def _facts(layout: Layout) -> str:
    if isinstance(layout, NodeTable):
        maze = layout.graph()
        engines = " and ".join(engines_where(lambda rules: rules.plays_node_tables))
        counts = f"{len(maze.pills)} pills, {len(maze.power_pills)} power pills"
        return f"{len(maze)} nodes, {counts}; plays on {engines} only"
    return (
        f"{layout.width} by {len(layout.rows)} tiles, {len(layout.find(PILL))} pills, "
        f"{len(layout.find(POWER_PILL))} power pills, {len(layout.find(GHOST_TILES))} ghosts; "
        "plays on every engine"
    )
