"""The rules of each game, and `Game` and `View` on top of them."""
