# The ghosts that the engine's course plays by default. On berkeley those are `random`.
team: course
