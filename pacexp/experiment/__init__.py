"""Playing games, and keeping and summarising their results."""
