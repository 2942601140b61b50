# State search: lives and energizers matter more than food.
invincible: 30
life_lost: 500
game_over: 5000
