"""The release, in a file that any room may import."""

VERSION = "0.3.0"
