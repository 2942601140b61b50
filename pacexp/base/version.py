"""The release, in a file that any package may import."""

VERSION = "0.3.0"
