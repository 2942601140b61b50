# Turn at random.
team: random
