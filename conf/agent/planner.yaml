# Beam search over game states; the ceiling to measure against. Keys: horizon, stride, futures.
plugin: planner
