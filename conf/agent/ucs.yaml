# Uniform-cost search over the maze with ghost-cost shaping. Key: backend.
plugin: ucs
