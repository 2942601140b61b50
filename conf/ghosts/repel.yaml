# Go away from Pac-Man nine times in ten.
team: repel
