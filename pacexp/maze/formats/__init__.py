"""The file formats of mazes, one to a file."""
