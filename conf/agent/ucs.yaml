# Uniform-cost search over the maze with ghost-cost shaping.
# It takes no budget, and its weights are in ../heuristic/ucs.yaml.
plugin: ucs

# Its keys, with their defaults. To change one in a copy of this file, take away its #.
# backend: compiled # or python: the same moves through pacexp.ucs, far slower
# frontier: lazy # with backend python also replace or duplicate: the same moves at another cost
