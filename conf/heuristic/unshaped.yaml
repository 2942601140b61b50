# For ucs: ignore the ghosts.
ghost: 0
ghost_near: 0
ghost_towards: 0
ghost_heading: 0
sight: 0
