"""The tables of a ranking, and their export to CSV, LaTeX and Word."""
