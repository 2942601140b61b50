# All the weights of planner, at their defaults.
# To change them, copy this file to ./conf/heuristic/NAME.yaml and add heuristic=NAME.

# In Ms. Pac-Man's points. For each point that a tick costs, `chase_cost` and `luck` rise by 10.
reserve: 2900.0 # what an unused power pill is worth while there is time
gather: 12.0 # penalty for each tile between a ghost and Pac-Man, while a power pill is left
ambush: 4.0 # penalty for each tile between a ghost and the best power pill
approach: 8.0 # the same for Pac-Man
pill: 3.0 # reward for a pill
last_pill: 3000.0 # penalty for the last one, while a power pill is left
pull: 2.0 # penalty for each tile to the nearest pill, once no power pill is being saved
clear: 500.0 # reward for ending a level, unless ticks cost points
best_step: 3000.0 # the most that one step's ghosts count
chase_cost: 0.2 # penalty for each tick that the rest of a hunt is expected to take

# Without foresight only.
brush: 30.0 # penalty for a step that ends next to a dangerous ghost
risk: 20000.0 # penalty for a first move, times the share of futures with no way out
luck: 3.3 # penalty for each tick of a hunt, as a long one rests on more lucky turns

lure_ticks: 800.0 # the reserve falls once fewer ticks are left for each power pill
spare_ticks: 200.0 # of a level, which do not count as left
spare_pills: 30 # are left alone while a power pill is left
pursuit: 1.3 # ticks that it takes to gain one node on an edible ghost; 0.1 to 10
steepness: 6 # with which a ghost's worth falls once the chase would take too long; 1 to 20
fruit: 0.7 # the share of its points that a fruit close by counts before it is eaten
impatience: 0.002 # the share by which rewards shrink with each step; 0 to 0.5

# When ghosts go ways that were not foreseen, doubt grows from 0 to 1.
usual_surprises: 0.006 # the share of ticks with such a move that raises none
doubt: 60.0 # how quickly; it lowers the reserve
haste: 0.12 # added to `impatience` in full doubt; 0 to 0.5
wary_haste: 0.38 # added too, but by the fourth power of doubt; 0 to 0.5
berth: 1.5 # tiles added in full doubt to what counts as next to a ghost
wary_approach: 20.0 # added to `approach` in full doubt
wary_ticks: 120.0 # what the horizon shrinks to in full doubt

# Where a timeout costs a life, as on mspacman2025.
hurry_tick: 7.0 # in place of `pill`: reward for each tick that it takes off a tour of all pills
hurry_hunt_ticks: 150.0 # set aside for each power pill, beside that tour
hurry_lure_ticks: 100.0 # in place of `lure_ticks`, of the ticks that then remain
hurry_pull: 40.0 # in place of `pull`
hurry_spare_pills: 1 # in place of `spare_pills`

# Where routes are weighed against the ghosts' chances, as on console and berkeley.
# A pill is worth 10.
route_death: 900.0 # penalty for a certain death
route_fade: 0.03 # the share by which that shrinks with each tick
route_impatience: 0.014 # the share by which rewards shrink with each tick
route_tidy: 30.0 # reward for finishing a row of pills, and penalty for splitting one
route_pull: 1.3 # penalty for each tile from a route's end to the nearest pill
route_reserve: 30.0 # penalty for eating a power pill; docs/agents.md says what berkeley adds
route_ghost: 200.0 # reward for each ghost that Pac-Man can expect to catch
route_hunt_ticks: 2.0 # while ghosts stay edible for longer, the weights above plan the hunt
