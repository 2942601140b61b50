# All the weights of ucs, at their defaults.
# To change them, copy this file to ./conf/heuristic/NAME.yaml and add heuristic=NAME.

# A step from one node to the next costs 1. These are added to that. None may be negative.
ghost: 1000.0 # for a step onto a dangerous ghost
ghost_near: 32.78 # for a step beside one; it falls to nothing at the distance `near`
ghost_towards: 2.739 # for a step towards a ghost that is within `near`
ghost_heading: 162.7 # for a step to where a ghost is heading and could arrive first
power_pill: 108.9 # for a step onto a power pill, so that it is saved for later

# These are in tiles. As a time, a tile is how long it takes to cross one.
near: 4.192 # how far `ghost_near` and `ghost_towards` reach
sight: 15.88 # how far ahead of each ghost its possible ways are followed
margin: 0.1548 # a node is safe if Pac-Man gets there this much before the ghosts
escape: 11.72 # a pill is a goal only if he can stay ahead of the ghosts for this long after it
lure: 0.7119 # with a ghost this close, he waits beside a power pill
strike: 0.6861 # with a ghost this close, he eats the power pill
crowd: 7.314 # he also eats it when the ghosts are this close on average

# This is in nodes a tick.
chase: 0.7524 # he chases an edible ghost that is nearer than this times its edible time
