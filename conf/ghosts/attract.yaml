# Go towards Pac-Man nine times in ten.
team: attract
