"""The classic game of UC Berkeley's Pac-Man projects, by John DeNero and Dan Klein."""
