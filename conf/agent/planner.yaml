# The strongest agent. It plans ahead with a beam search.
# Its budget is 1,000 unless you set one, and its weights are in ../heuristic/planner.yaml.
plugin: planner

# Its keys, with their defaults. To change one in a copy of this file, take away its #.
# horizon: 48 # search steps that a plan looks ahead, 1 to 1,000
# stride: null # most ticks in one step, 1 to 100; null: three tiles on Ms. Pac-Man, else one
# futures: 8 # sampled futures in which each first move is checked, 0 to 1,000
# Foresight needs none, and a death that costs points calls for more; see docs/agents.md.
