"""Checks whether a student's search, or agent, is right."""
