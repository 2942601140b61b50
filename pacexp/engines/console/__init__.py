"""Pacman for Console as adapted for Melbourne's COMP20003, and its `classic` variant."""
