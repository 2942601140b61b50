# All the weights of dijkstra, at their defaults.
# To change them, copy this file to ./conf/heuristic/NAME.yaml and add heuristic=NAME.

# Rewards and penalties are in points of the score. None may be negative.
invincible: 10.0 # reward for eating a power pill
life_lost: 10.0 # penalty for a death
game_over: 100.0 # further penalty for the last death
discount: 0.99 # a reward at depth d is multiplied by this to the power d; 0 to 1
food_pull: 0.0 # reward for each tile that Pac-Man comes nearer to the nearest pill
