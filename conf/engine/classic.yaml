# The console engine with the scoring and fright of the assignment's text.
name: classic
