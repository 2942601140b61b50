"""Plumbing for every package: errors, validation, safe files, compilation, processes."""
