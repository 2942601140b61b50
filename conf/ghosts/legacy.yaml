# Three chase by different measures and one wanders.
team: legacy
