# Seeded symmetric mazes. Keys: width, height, seed, count.
name: generated
