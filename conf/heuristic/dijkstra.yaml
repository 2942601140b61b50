# All the weights of dijkstra, at their defaults.
# To change them, copy this file to ./conf/heuristic/NAME.yaml and add heuristic=NAME.
invincible: 10.0 # points for becoming invincible
life_lost: 10.0 # penalty for a death
game_over: 100.0 # further penalty for the last death
discount: 0.99 # a reward at depth d counts discount^d; 0 to 1
food_pull: 0.0 # points for each tile of progress towards the nearest pill
