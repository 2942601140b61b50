"""Search that has never heard of Pac-Man."""
