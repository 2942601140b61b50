"""Ms. Pac-Man vs Ghosts as played at Charles University in 2025: only what differs from 2018."""
