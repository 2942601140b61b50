# State search: a life is worth more than any food in sight.
life_lost: 500
game_over: 5000
