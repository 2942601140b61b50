"""Says if an agent leaks memory, or expands far more nodes than its budget allows."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from pacexp.agents.programs.melbourne.heap import LEAK_METRIC
from pacexp.display.text import size
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.results import GameResult

LEAK = f"agent.{LEAK_METRIC}"

_FAR_OVER, _FEW_NODES = 1.5, 2  # at a small budget, one node too many is a large share


def waste_notes(who: str, games: Sequence[GameResult], budget: int | None) -> list[str]:
    """Return the notes on one run. `who` begins each sentence, as in "Your agent"."""
    leaks = [game.metrics[LEAK_METRIC] for game in games if LEAK_METRIC in game.metrics]
    return [*filter(None, [_leak_note(who, fmean(leaks or [0])), _budget_note(who, games, budget)])]


def waste_of_runs(runs: Sequence[FinishedRun]) -> list[str]:
    """Give each agent's notes once, for the largest budget at which they hold."""
    notes = {}
    for run in sorted(runs, key=lambda run: run.settings.get("budget") or 0):
        agent, budget = run.settings["agent"], run.settings.get("budget")
        if leak := _leak_note(f"With budget {budget}, agent {agent}", run.metrics.get(LEAK, 0)):
            notes[agent, "leak"] = leak
        if overrun := _budget_note(f"Agent {agent}", run.games, budget):
            notes[agent, "budget"] = overrun
    return list(notes.values())


def _leak_note(who: str, bytes_a_move: float) -> str:
    if not bytes_a_move:
        return ""
    return (
        f"{who} leaks memory: its heap grows by {size(max(bytes_a_move, 1))} a move. "
        "To find the line, run `pacexp check-agent` on its folder."
    )


def _budget_note(who: str, games: Sequence[Any], budget: int | None) -> str:
    ticks = sum(game["ticks"] for game in games)
    per_move = sum(game["expanded"] for game in games) / max(ticks, 1)
    if not budget or per_move <= _FAR_OVER * budget + _FEW_NODES:
        return ""
    return f"{who} expands {per_move:,.0f} nodes a move, far more than its budget of {budget:,}."
