"""Ms. Pac-Man vs Ghosts as played at Charles University."""
