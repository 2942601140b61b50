"""Ms. Pac-Man vs Ghosts as played at Charles University in 2018, and all that 2025 has kept."""
