# Arcade-size maze 3 of 4.
name: arcade3
