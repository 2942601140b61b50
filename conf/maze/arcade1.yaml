# Arcade-size maze 1 of 4.
name: arcade1
