"""Playing games: one game, the worker processes that play, and the pool of workers."""
