# Ms. Pac-Man vs Ghosts, as at Charles University in 2018.
name: mspacman

# Its keys, with their defaults. To change one in a copy of this file, take away its #.
# max_ticks: 50000 # cuts a game off, 1 to 10,000,000
# ghost_count: 4 # at most this many play, 0 to 4
# power_pills: true # false: the mazes have none
# foresight: false # true: an agent's look-ahead is the real future
# lives: 3 # the one in play included
# start_level: 0 # 0 to 15
# levels: 20 # the most to play; the game ends after level 15 in any case
# pill_share: 1.0 # below 1, pills are thinned at random
