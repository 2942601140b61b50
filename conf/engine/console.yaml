# Pacman for Console, as in Melbourne's COMP20003.
name: console

# Its keys, with their defaults. To change one in a copy of this file, take away its #.
# max_ticks: 50000 # cuts a game off, 1 to 10,000,000
# ghost_count: 4 # at most this many play, 0 to 4
# power_pills: true # false: the mazes have none
# foresight: false # true: an agent's look-ahead is the real future
# lives: 3 # spare lives, beside the one in play
# start_level: 1 # a place in the series of mazes, from 1
# levels: 0 # how many to play; 0: to the end of the series
# pill_points: 1 # for a pill, 0 to 1,000
# power_pill_points: 0 # for a power pill
# ghost_points: 20 # for the first ghost eaten; each further one doubles
