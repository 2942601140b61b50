"""A planner that nearly solves the game: beam search for the plan, sampled futures for safety.

    agent.py    follows the plan, and decides when to make a new one
    beam.py     the search for a plan
    safety.py   each first move's risk
    value.py    what steps and states are worth
    model.py    the settings, moves and steps that they share

Its words:

    step        one move, held along a corridor for `stride` ticks or up to a junction
    layer       the states that the beam keeps after so many steps
    candidate   a child that may be kept in the next layer
    future      one sample of the ghosts' chances; all nodes of a depth draw the same numbers
    allowance   the nodes that one search may expand
    surprise    a tick that went otherwise than planned; doubt grows with their share
    hunt        the time in which ghosts are edible
    reserve     what an unused power pill is worth
    promise     the points that a state's hunt is expected to bring
    lag         a penalty for being far from the next gain: an ambush, or else a pill
    ambush      Pac-Man and the ghosts all close to one power pill
    berth       the distance that counts as next to a ghost
    brush       the penalty for ending a step within the berth
"""

from .agent import Planner

__all__ = ["Planner"]
