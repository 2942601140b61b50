"""A planner that nearly solves the game, by beam search.

agent.py has the keys, and chooses for each move between two ways of playing.

The first follows a plan that is made in one future, the real one or a sample:

    follower.py   follows the plan, and decides when to make a new one
    settings.py   works out one search's settings from the weights and the rules
    beam.py       the search for a plan
    safety.py     each first move's risk
    value.py      what steps and states are worth
    model.py      the settings, moves and steps that they share

The second needs the ghosts' chances, and takes the best route against all futures at once:

    routes.py     the search for a route
    odds.py       where the ghosts may be along one

The code uses these words:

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
    route       a walk of Pac-Man's; its trail is the list of its nodes
    place       a ghost's node and heading, with the chance that one is there
"""

from .agent import Planner

STATELESS = True  # no game leaves anything in these modules, so they are imported only once

__all__ = ["Planner"]
