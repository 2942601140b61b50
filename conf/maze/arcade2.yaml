# Arcade-size maze 2 of 4.
name: arcade2
