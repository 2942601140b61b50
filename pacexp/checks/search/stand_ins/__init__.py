"""Our own versions of the files that the Charles University course gives its students."""
