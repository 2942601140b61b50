# The classic game of UC Berkeley's CS188 Pac-Man projects.
name: berkeley

# Its keys, with their defaults. To change one in a copy of this file, take away its #.
# max_ticks: 10000 # cuts a game off, 1 to 10,000,000
# ghost_count: 4 # at most this many play, 0 to 4
# power_pills: true # false: the maze has none
# foresight: false # true: an agent's look-ahead is the real future
