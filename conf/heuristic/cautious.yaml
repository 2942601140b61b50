# For dijkstra: lives and power pills matter more than pills.
invincible: 30
life_lost: 500
game_over: 5000
