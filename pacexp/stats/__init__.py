"""Intervals and verdicts, worked out on plain arrays of numbers."""
