# Heads for the nearest pill and ignores the ghosts.
# It has no keys, no budget and no weights.
plugin: greedy
