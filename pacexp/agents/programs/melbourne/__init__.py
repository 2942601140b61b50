"""A solution of the Melbourne assignment in C, played as it was handed in."""
