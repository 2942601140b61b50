"""The table of commands, and the `--help` that is made from it."""

from typing import NamedTuple

from pacexp.display.text import listing
from pacexp.engines.registry import ENGINES


class Command(NamedTuple):
    function: str
    """Where it is in this package. It is text, so that only the chosen command is imported."""
    summary: str


COMMANDS = {
    "ui": Command("tracking:ui_command", "browse the runs in MLflow"),
    "list": Command(
        "agents:list_command", "show the agents, engines, mazes and presets to choose from"
    ),
    "runs": Command("runs:runs_command", "list recent runs; `last` is the newest"),
    "delete": Command("delete:delete_command", "remove runs from disk and MLflow"),
    "rerun": Command("run:rerun_command", "play a run again, with any changes"),
    "play": Command("games:play_command", "play by keyboard"),
    "watch": Command("games:watch_command", "watch an agent think"),
    "replay": Command("replay:replay_command", "show, verify or export a recorded game"),
    "deaths": Command("deaths:deaths_command", "why did it die, and when was it lost?"),
    "compare": Command("compare:compare_command", "is run B better than run A?"),
    "report": Command("runs:report_command", "rank earlier runs"),
    "tournament": Command("run:tournament_command", "rank agents, or mark a class"),
    "new-agent": Command("agents:new_agent_command", "start an agent of your own"),
    "check-agent": Command(
        "check_agent:check_agent_command", "check an agent, its memory or its algorithm"
    ),
    "check-search": Command("search:check_search_command", "check your search, or a class's"),
    "maze": Command("mazes:maze_command", "show, check or generate a maze"),
    "sync": Command("tracking:sync_command", "log the run folders that MLflow lacks"),
}
TAKE_QUICK = ("rerun", "play", "watch", "tournament", "check-agent")
TAKE_CONFIG_FLAGS = (*TAKE_QUICK, "ui", "list", "check-search", "sync")

_USAGE = """\
pacexp: the Pac-Man search laboratory

usage: pacexp [key=value ...]   play games, show the result, log it to MLflow
       pacexp COMMAND ...       each command has its own --help

examples:
  pacexp agent=dijkstra budget=500
  pacexp agent=ucs engine=mspacman games=30
  pacexp budget=10,100 agent.propagation=max,avg    a sweep
  pacexp budget=10,100,1000 games=auto              play until one is best
  pacexp agent=dijkstra,planner metric=expanded     rank by nodes, not score
  pacexp resume=last games=100                      give a run more games
  pacexp rerun last budget=2000                     play again, with a change
  pacexp compare previous last                      is the newest run better?
  pacexp maze=path/to/level01.dat heuristic.life_lost=50
  pacexp experiment=melbourne                       a course's experiment
  pacexp "heuristic.discount=interval(0.8,1)"       tune with Optuna"""
_KEYS = {
    "agent": "dijkstra (default), ucs, planner, greedy, random, the NAME of ./plugins/NAME.py, or "
    "a path to Python, Java or Melbourne's C; Berkeley's multiAgents.py:CLASS; external with "
    "agent.command; java with agent.classpath",
    "engine": f"{', '.join(ENGINES)}; the first is the default",
    "ghosts": "course (default); on Ms. Pac-Man also random, attract, repel, legacy, legacy2; on "
    "berkeley random (default) or directional",
    "maze": "a bundled name, generated, a file, a folder, or a pattern of files to sweep",
    "heuristic": "a named set of weights",
    "GROUP.KEY": "a setting of the agent, engine, maze or heuristic; --cfg job lists them",
    "budget": "node expansions a move, up to 1,000,000",
    "games, seed": '10 games from seed 0 by default; or "seeds=[3,5,8]", seeds=course',
    "workers": "games played side by side",
    "metric": "what a sweep or a tuning goes by: score (default), win, ticks, deaths, expanded, "
    "generated, memory, move_ms or agent.NAME; a leading + or - says if more or less is better",
    "resume": "the folder of a study to finish, or to give more games",
    "name, note": "what to call the run, and a remark for its page",
    "tracking.KEY": "uri, experiment, enabled and tags.NAME say how it is logged",
}
_OPTIONS = {
    "--quick": "no tracking and no pictures: for trying an edit",
    "-m, --multirun": "sweep; a list of values does that too",
    "-c, --cfg job": "print the config and stop; takes --package GROUP",
    "-i, --info [PART]": "print the search path, the defaults list and the like, and stop",
    "-cd, --config-dir FOLDER": "look for presets there too",
    "-cn, --config-name NAME": "start from the keys in conf/NAME.yaml",
    "--version, -h, --help": "",
}


def help_text() -> str:
    commands = {name: command.summary for name, command in COMMANDS.items()}
    parts = {"keys": _KEYS, "commands": commands, "options": _OPTIONS}
    return "\n\n".join([_USAGE, *(f"{title}:\n{listing(own)}" for title, own in parts.items())])
