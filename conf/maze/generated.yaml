# Seeded symmetric mazes. Keys: width (28), height (29), seed (0), count (1).
name: generated
