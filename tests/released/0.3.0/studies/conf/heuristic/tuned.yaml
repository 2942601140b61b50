# @package _global_
# Tuned for agent wanderer on console.
heuristic: {}
agent:
  restless: 0.5488
