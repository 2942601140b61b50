# @package _global_
# Which rewards and penalties make Dijkstra score most?
#   pacexp experiment=tune_dijkstra
budget: 100
games: 50
seed: 1000
engine:
  max_ticks: 5000
tune:
  preset: tuned_dijkstra

hydra:
  sweeper:
    params:
      heuristic.invincible: interval(0,100)
      heuristic.life_lost: tag(log,interval(1,1000))
      heuristic.game_over: tag(log,interval(1,1000))
      heuristic.discount: interval(0.8,1)
