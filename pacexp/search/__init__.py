"""General search algorithms, which know nothing of Pac-Man."""
