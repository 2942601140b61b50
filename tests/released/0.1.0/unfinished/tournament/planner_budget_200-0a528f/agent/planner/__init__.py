"""A planner that nearly solves the game: beam search for the plan, sampled futures for safety."""

from .agent import Planner

__all__ = ["Planner"]
