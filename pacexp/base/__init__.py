"""Plumbing for every room: errors, validation, safe files, compilation, processes."""
