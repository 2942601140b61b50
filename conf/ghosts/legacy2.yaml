# Chase, spread out when crowded, and flee near a power pill.
team: legacy2
