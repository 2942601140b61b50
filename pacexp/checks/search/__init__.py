"""Checks a student's uniform-cost search, and measures it beside ours."""
