# Ms. Pac-Man vs Ghosts, as at Charles University.
name: mspacman
