"""Checks a budgeted Dijkstra from outside, by the moves that it makes."""
