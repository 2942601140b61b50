# On berkeley: mostly towards Pac-Man, or away from him while scared.
team: directional
