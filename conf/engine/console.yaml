# Pacman for Console, as in Melbourne's COMP20003.
name: console
