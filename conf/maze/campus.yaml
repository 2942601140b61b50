# Small, with two ghosts: the default of engine=berkeley.
name: campus
