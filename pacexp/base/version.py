"""The release, in a file that any room may import."""

VERSION = "0.2.0"
