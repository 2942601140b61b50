"""Reading finished runs, to load, compare and rank them."""
