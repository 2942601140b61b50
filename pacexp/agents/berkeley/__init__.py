"""Plays agents that were written for UC Berkeley's Pac-Man projects (http://ai.berkeley.edu).

`game`, `util` and `pacman` stand in for that course's modules, so they use its names.
"""
