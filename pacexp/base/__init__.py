"""Plumbing that every room may use: errors, checked settings, safe files, compilation."""
