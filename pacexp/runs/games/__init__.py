"""The stored games of a run: replays and games.csv."""
