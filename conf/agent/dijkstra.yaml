# Budgeted Dijkstra over game states.
# Its budget is 500 unless you set one, and its weights are in ../heuristic/dijkstra.yaml.
plugin: dijkstra

# Its keys, with their defaults. To change one in a copy of this file, take away its #.
# propagation: max # a move's value: the max or the avg of the rewards below it
# stride: null # ticks in one search step, 1 to 1,000; null: a tile
# reversals: true # false: below the root, never turn back
# merge: false # true: skip a state that the same first move has reached already
# priority: depth # expand the least depth first, or the highest reward
