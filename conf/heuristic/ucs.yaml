# All the weights of ucs, at their defaults.
# To change them, copy this file to ./conf/heuristic/NAME.yaml and add heuristic=NAME.

# Added to the cost of a link, which is 1.
ghost: 1000.0 # onto a dangerous ghost
ghost_near: 32.78 # beside a ghost, falling to nothing at `near`
ghost_towards: 2.739 # towards a ghost within `near`
ghost_heading: 162.7 # where a ghost is heading and could arrive first
power_pill: 108.9 # onto a power pill that is being saved

# In tiles.
near: 4.192 # how far from a ghost those two costs reach
sight: 15.88 # how far ahead of each ghost its possible ways are followed
margin: 0.1548 # the lead by which Pac-Man must arrive first for a node to be safe
escape: 11.72 # a pill is a goal only with a way out of this length after it
lure: 0.7119 # with a ghost this close, wait beside a power pill
strike: 0.6861 # with a ghost this close, eat it
crowd: 7.314 # also eat it when the ghosts are this close on average

chase: 0.7524 # chase an edible ghost that is nearer than this times its edible time
