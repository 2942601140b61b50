# All the weights of planner, at their defaults.
# To change them, copy this file to ./conf/heuristic/NAME.yaml and add heuristic=NAME.

# Rewards and penalties are in Ms. Pac-Man's points on every engine, so a pill is worth 10.
# None may be negative, and a share is at most 1. docs/agents.md explains plans, routes and doubt.

# Waiting for the ghosts beside a power pill.
reserve: 2900.0 # what an unused power pill is worth; a hunt must bring more points than this
gather: 12.0 # penalty for each tile between a ghost and Pac-Man
ambush: 4.0 # penalty for each tile between a ghost and the best power pill
approach: 8.0 # penalty for each tile between Pac-Man and that power pill
lure_ticks: 800.0 # `reserve` falls once fewer ticks than this are left for each power pill
spare_ticks: 200.0 # the last ticks of a level, which are not counted as left

# Eating.
pill: 3.0 # reward for a pill, while a power pill is left
spare_pills: 30 # so many pills are saved while a power pill is left, or the level would end early
last_pill: 3000.0 # penalty for eating the very last of those
pull: 2.0 # penalty for each tile to the nearest pill, once no power pill is being saved
clear: 500.0 # reward for ending a level, unless ticks cost points
fruit: 0.7 # the share of its points that a fruit close by counts before it is eaten
impatience: 0.002 # the share by which rewards shrink with each search step; up to 0.5

# Hunting. For each point that the rules take for a tick, `chase_cost` and `luck` rise by 10.
best_step: 3000.0 # the most that the ghosts of one step count, so that they never outweigh a life
chase_cost: 0.2 # penalty for each tick that the rest of a hunt should take
pursuit: 1.3 # the ticks that it takes to gain one node on an edible ghost; 0.1 to 10
steepness: 6 # an exponent: how sharply a ghost's worth falls if a chase would be too long; 1 to 20

# Allowing for chance, without foresight.
brush: 30.0 # penalty for a step that ends next to a dangerous ghost
risk: 20000.0 # penalty for a first move, times the share of futures that leave no way out
luck: 3.3 # penalty for each tick of a hunt, since a long hunt needs more lucky turns

# Doubt, which rises from 0 to 1 as the ghosts go ways that the plan did not foresee.
usual_surprises: 0.006 # doubt begins once that happens in more than this share of ticks
doubt: 60.0 # how quickly doubt then rises: it is 0.5 at 1 / `doubt` above that share
haste: 0.12 # added to `impatience` in full doubt; up to 0.5
wary_haste: 0.38 # added too, but times the fourth power of doubt; up to 0.5
berth: 1.5 # tiles added in full doubt to the distance that counts as next to a ghost
wary_approach: 20.0 # added to `approach` in full doubt
wary_ticks: 120.0 # how many ticks a plan looks ahead in full doubt

# Where running out of time costs a life, as on mspacman2025.
hurry_tick: 7.0 # in place of `pill`: reward for each tick that a pill takes off a tour of all pills
hurry_hunt_ticks: 150.0 # ticks set aside for each power pill, beside that tour
hurry_lure_ticks: 100.0 # in place of `lure_ticks`, for the time that then remains
hurry_pull: 40.0 # in place of `pull`
hurry_spare_pills: 1 # in place of `spare_pills`

# Routes, on console, classic and berkeley.
route_death: 900.0 # penalty for a certain death
route_fade: 0.03 # the share by which that shrinks each tick, as Pac-Man can still change his mind
route_impatience: 0.014 # the share by which rewards shrink with each tick
route_tidy: 30.0 # reward for finishing a row of pills, and penalty for splitting one
route_pull: 1.3 # penalty for each tile from a route's end to the nearest pill
route_reserve: 30.0 # penalty for eating a power pill; where ticks cost points, it is higher at first
route_ghost: 200.0 # reward for each ghost that Pac-Man can expect to catch
route_hunt_ticks: 2.0 # while a ghost stays edible for more ticks than this, he hunts by a plan
