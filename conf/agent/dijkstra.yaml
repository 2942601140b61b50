# Budgeted Dijkstra over game states. Keys: propagation, stride, reversals, merge, priority.
plugin: dijkstra
