"""Agents in other languages: programs that play over their standard input and output."""
