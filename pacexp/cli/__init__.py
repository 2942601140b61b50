"""The commands: arguments in, lines out, an exit code."""
