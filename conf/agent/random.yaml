# Picks any open direction.
plugin: random
reverse: true # false: turn back only in a dead end
