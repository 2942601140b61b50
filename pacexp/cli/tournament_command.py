"""`pacexp tournament`."""

import dataclasses
import os
import re
from collections import Counter
from pathlib import Path
from typing import Any

from pacexp.agents.discovery import Plugin
from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.base.process import available_cores
from pacexp.cli import output
from pacexp.cli.composer import Composer
from pacexp.cli.overrides import Setting, split_paths
from pacexp.cli.parser import Parser
from pacexp.cli.plan import Plan, make_plan
from pacexp.cli.run_command import conclude
from pacexp.cli.single import Outcome
from pacexp.cli.tracked import Tracked, claim_folder
from pacexp.experiment.entry import Entry
from pacexp.experiment.folder import RunFolder
from pacexp.experiment.results import Result
from pacexp.experiment.tournament import STANDINGS_COLUMNS, Standings, play_tournament
from pacexp.maze.series import natural_order, series_hash

MAX_ENTRIES = 500
_FIXED_TERMS = ("engine", "ghosts", "games", "seed", "seeds", "time_limit_ms")

_DESCRIPTION = """\
Rank agents by mean score, playing until the differences are statistically valid.

  pacexp tournament agents=[ucs,greedy,dijkstra] engine=mspacman
  pacexp tournament agents=[dijkstra:budget=10,dijkstra:budget=100:agent.propagation=avg]
  pacexp tournament agents=path/to/submissions time_limit_ms=40

games= (or tournament.max_games=) limits each entry's games; resume=FOLDER goes on, and plays only
changed entries anew. An entry is stopped beyond tournament.import_seconds, .move_seconds,
.memory_mb and .output_mb. Entries run with your rights: this is not a security sandbox."""


def tournament_command(arguments: list[str]) -> None:
    parser = Parser("tournament", _DESCRIPTION)
    parser.add_argument("overrides", nargs="*", help="agents=..., and any keys of a run")
    given = parser.parse_args(arguments).overrides
    lists = [word.removeprefix("agents=") for word in given if word.startswith("agents=")]
    if not lists:
        raise PacexpError("who plays? add agents=[NAME,NAME,...] or agents=FOLDER")
    composer = Composer()
    shared = composer.parse_single(word for word in given if not word.startswith("agents="))
    config = composer.compose(shared)
    base = make_plan(config, plugin=Plugin("entry"))
    root = base.root
    seeds = root.game_seeds(root.tournament.max_games)
    if len(seeds) < 2:
        raise PacexpError("one game shows no difference; set games to at least 2")
    plans = _read_entries(lists[-1], base, composer, shared)
    folder = claim_folder(config, "run", root, "tournament")
    terms = base.resolved({"parameters": {}, "budget": root.budget, "weights": {}})
    terms = {key: value for key, value in terms.items() if key not in ("agent", "heuristic")}
    terms |= {"games": len(seeds), "tournament": dataclasses.asdict(root.tournament)}
    if root.resume:
        _check_same_terms(folder, terms, series_hash(base.job.series))
    for warning in base.warnings:
        output.warn(warning)
    entries = [
        Entry(name, dataclasses.replace(plan.job, seeds=seeds), plan.resolved, folder)
        for name, plan in plans.items()
    ]
    tracked = Tracked(root.tracking)
    name = root.name or f"tournament of {len(entries)} on {base.job.rules.name} {base.maze['name']}"

    def task() -> Standings:
        folder.begin("tournament", name, terms, maze_hash=series_hash(base.job.series))
        output.announce_compiling()
        base.job.arena().compile()  # compile the engine once, not in every entry's process
        tracked.start(folder)
        workers = root.workers or available_cores()
        standings = play_tournament(entries, root.tournament, workers, output.progress_bar)
        _record(folder, standings, bool(root.pictures))
        for entry in entries:
            if entry.replaced:
                tracked.retire(entry.replaced)
            tracked.log(entry.folder)
        return standings

    with tracked.running(folder):
        standings = composer.run(config, task)
    from pacexp.display.standings import standings_text

    for warning in dict.fromkeys(
        w for entry in entries for w in entry.warnings if "budget" not in w
    ):
        output.warn(warning)
    summary = f"{standings_text(standings)}\n\nPage: {output.near(folder.path / 'standings.html')}"
    result = Result(name, folder.path, folder.metrics(), terms, ())
    conclude(Outcome(result, summary, tracked.ui_hint, folder.failure))


def _record(folder: RunFolder, standings: Standings, pictures: bool) -> None:
    from pacexp.display.pictures import add_pictures  # matplotlib is slow to import
    from pacexp.display.standings import standings_page

    rows = [STANDINGS_COLUMNS, *(list(row.values()) for row in standings.rows())]
    files.write(folder.path / "standings.csv", files.csv_text(rows))
    page = standings_page(standings, folder.manifest()["name"])
    files.write(folder.path / "standings.html", page)
    for _, entry in standings.ranked if pictures else ():
        add_pictures(entry.folder, entry.job, entry.games)
    ranked, failed = len(standings.ranked), len(standings.failed)
    folder.write_result(
        {
            "entries_ranked": ranked,
            "entries_failed": failed,
            "games": standings.games_played,
            "games_saved": ranked * standings.max_games - standings.games_played,
        }
    )
    if not ranked:
        folder.failure = "every entry failed; the table gives the causes"


def _read_entries(
    text: str, base: Plan, composer: Composer, shared: list[Setting]
) -> dict[str, Plan]:
    path = Path(os.path.expanduser(split_paths(text)[0]))
    if len(split_paths(text)) == 1 and text and os.path.isdir(path):
        named = [(plugin.name, _with_plugin(base, plugin)) for plugin in _submissions(path)]
    else:
        inside = text[1:-1] if text.startswith("[") and text.endswith("]") else text
        words = [word.strip() for word in split_paths(re.sub(r",\s+", ",", inside))]
        named = [_listed_entry(word, composer, shared) for word in words if word]
        alike = Counter(name for name, _ in named)
        named = [
            (w if alike[n] > 1 else n, p)
            for w, (n, p) in zip(filter(None, words), named, strict=True)
        ]
    if not 2 <= len(named) <= MAX_ENTRIES:
        raise PacexpError(f"agents={text} gives {len(named)} entries; give 2 to {MAX_ENTRIES}")
    if twice := [name for name, count in Counter(name for name, _ in named).items() if count > 1]:
        raise PacexpError(f"entry {twice[0]!r} is there twice; drop one, or give it other settings")
    return dict(named)


def _submissions(folder: Path) -> list[Plugin]:
    """Each Python file and each folder. One without an agent is listed as failed, not skipped."""
    paths = [
        path
        for path in sorted(folder.resolve().iterdir(), key=natural_order)
        if (path.is_dir() or path.suffix.lower() == ".py") and not path.name.startswith((".", "__"))
    ]
    short = {path: path.name if path.is_dir() else path.stem for path in paths}
    alike = Counter(short.values())
    return [Plugin(path.name if alike[name] > 1 else name, path) for path, name in short.items()]


def _with_plugin(plan: Plan, plugin: Plugin) -> Plan:
    choice = dataclasses.replace(plan.job.agent, plugin=plugin)
    return dataclasses.replace(plan, job=dataclasses.replace(plan.job, agent=choice))


def _listed_entry(word: str, composer: Composer, shared: list[Setting]) -> tuple[str, Plan]:
    """An agent, and maybe its own settings after colons or spaces."""
    agent, *own = [word] if os.path.exists(word) else re.split(r"[:\s]+(?=[\w.]+=)", word)
    settings = composer.parse_single(own)
    for setting in settings:
        if not re.match(r"(agent\.|heuristic\b|budget$)", setting.key):
            raise PacexpError(
                f"{setting.key} must be the same for all entries; set it outside agents=[...]"
            )
    chosen = {s.key: s for s in [*shared, Setting("agent", (agent,)), *settings]}
    plan = make_plan(composer.compose(chosen.values()))
    name = agent if agent in composer.options("agent") else plan.job.agent.plugin.name
    return " ".join([name, *own]), plan


def _check_same_terms(folder: RunFolder, terms: dict[str, Any], maze_hash: str) -> None:
    """Entries and limits may change; the games and the stopping rule may not."""
    manifest = folder.manifest()
    before = manifest["config"]
    same = {key: before.get(key) == terms[key] for key in _FIXED_TERMS}
    same["maze"] = manifest.get("maze_hash") == maze_hash
    same["tournament.alpha"] = before["tournament"]["alpha"] == terms["tournament"]["alpha"]
    if changed := [key for key in same if not same[key]]:
        raise PacexpError(
            f"cannot resume {folder.path}: {changed[0]} changed; "
            "repeat the first command, or leave out resume="
        )
