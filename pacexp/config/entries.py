"""Reads a tournament's `agents=`: a folder of submissions, or a list."""

import os
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from pacexp.agents.discovery import Plugin
from pacexp.base.errors import PacexpError
from pacexp.config.composer import Config
from pacexp.config.overrides import Override, last_wins
from pacexp.config.plan import Plan, chosen_plugin, make_plan
from pacexp.config.request import Request
from pacexp.config.typed_text import filled_in, split_paths
from pacexp.experiment.keys import flattened
from pacexp.maze.series import natural_order

MAX_ENTRIES = 500


class Entrant(NamedTuple):
    name: str
    plugin: Plugin
    config: Config
    """Has the entry's own budget, weights and `agent.*` keys."""
    plan: Plan


def read_entries(text: str, request: Request, plan: Plan) -> list[Entrant]:
    """`request` has the overrides that all entries share, and `plan` is what they come to."""
    text = filled_in(text)
    first, *others = split_paths(text)
    folder = Path(os.path.expanduser(first))
    if text and not others and os.path.isdir(folder):
        entrants = [Entrant(p.name, p, request.config, plan) for p in _submissions(folder)]
    else:
        entrants = _listed(text, request)
        for entrant in entrants:
            _check_plays_the_same_games(entrant, plan)
    if not 2 <= len(entrants) <= MAX_ENTRIES:
        raise PacexpError(f"agents={text} gives {len(entrants)} entries; give 2 to {MAX_ENTRIES}")
    for name, count in Counter(entrant.name for entrant in entrants).items():
        if count > 1:
            raise PacexpError(f"entry {name!r} is there twice; drop one, or give it other settings")
    return entrants


def _check_plays_the_same_games(entrant: Entrant, plan: Plan) -> None:
    """An entry's own preset can set any key."""
    own, shared = flattened(entrant.plan.resolved()), flattened(plan.resolved())
    for key in sorted((own.keys() | shared.keys()) - {"budget"}):
        if own.get(key) != shared.get(key):
            raise PacexpError(
                f"a preset of entry {entrant.name!r} sets {key}, which must be the same for all "
                "entries; set it outside agents=[...]"
            )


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


def _listed(text: str, request: Request) -> list[Entrant]:
    """Entries whose short names are alike are named as they were written."""
    if text.startswith("[") and text.endswith("]"):
        text = text[1:-1]
    text = re.sub(r"((?:^|(?<=,))'(?:\\.|[^'])*')|,\s+", lambda found: found[1] or ",", text)
    words = [word.strip() for word in split_paths(text) if word.strip()]
    entrants = [_entrant(word, request) for word in words]
    alike = Counter(entrant.name for entrant in entrants)
    return [
        entrant._replace(name=word) if alike[entrant.name] > 1 else entrant
        for word, entrant in zip(words, entrants, strict=True)
    ]


def _entrant(word: str, request: Request) -> Entrant:
    """An agent, and maybe overrides of its own after colons or spaces."""
    agent, *arguments = [word] if os.path.exists(word) else re.split(r"[:\s]+(?=[\w.]+=)", word)
    composer = request.composer
    own = composer.parse_single(arguments)
    for override in own:
        if override.section not in ("agent", "heuristic", "budget") or override.key == "agent":
            raise PacexpError(
                f"{override.key} must be the same for all entries; set it outside agents=[...]"
            )
    config = composer.compose(last_wins([*request.overrides, Override("agent", (agent,)), *own]))
    plugin = chosen_plugin(config)
    name = agent if agent in composer.options("agent") else plugin.name
    return Entrant(" ".join([name, *arguments]), plugin, config, make_plan(config))
