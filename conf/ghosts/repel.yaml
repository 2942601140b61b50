# Go away from her nine times in ten.
team: repel
