# Arcade-size maze 4 of 4.
name: arcade4
