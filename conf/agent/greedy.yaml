# Heads for the nearest pill and ignores the ghosts.
plugin: greedy
