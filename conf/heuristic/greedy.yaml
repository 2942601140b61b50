# For dijkstra: points now, whatever they cost.
invincible: 0
life_lost: 0
game_over: 0
discount: 0.9
