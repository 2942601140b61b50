# All the weights of planner, at their defaults.
# To change them, copy this file to ./conf/heuristic/NAME.yaml and add heuristic=NAME.

# In Ms. Pac-Man's points.
reserve: 2900.0 # what an unused power pill is worth while there is time
gather: 12.0 # penalty for each tile between a ghost and Pac-Man, while a power pill is left
ambush: 4.0 # penalty for each tile between a ghost and the best power pill
approach: 8.0 # the same for Pac-Man
pill: 3.0 # reward for a pill
brush: 30.0 # penalty for a step that ends next to a dangerous ghost
risk: 20000.0 # penalty for a first move, times the share of futures with no way out

lure_ticks: 800.0 # the reserve falls once fewer ticks are left for each power pill
pursuit: 1.3 # ticks that it takes to gain one node on an edible ghost; 0.1 to 10
impatience: 0.002 # the share by which rewards shrink with each step; 0 to 0.5

# When ghosts go ways that were not foreseen, doubt grows from 0 to 1.
doubt: 60.0 # how quickly; it lowers the reserve
haste: 0.12 # added to `impatience` in full doubt; 0 to 0.5
berth: 1.5 # tiles added in full doubt to what counts as next to a ghost
