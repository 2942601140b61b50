# Picks any open direction. Key: reverse.
plugin: random
