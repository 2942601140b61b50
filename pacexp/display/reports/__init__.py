"""Summaries, rankings, standings, and each course's own report."""
