# Picks any open direction.
plugin: random

# Its keys, with their defaults. To change one in a copy of this file, take away its #.
# reverse: true # false: turn back only in a dead end
