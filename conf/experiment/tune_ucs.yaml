# @package _global_
# Which ghost costs and distances make the maze search score most?
#   pacexp experiment=tune_ucs
defaults:
  - override /agent: ucs
  - override /engine: mspacman

games: 30
seed: 1000
tune:
  preset: tuned_ucs

hydra:
  sweeper:
    params:
      heuristic.ghost_near: interval(0,60)
      heuristic.ghost_towards: interval(0,20)
      heuristic.ghost_heading: interval(10,500)
      heuristic.power_pill: interval(0,400)
      heuristic.near: interval(1,10)
      heuristic.sight: interval(6,16)
      heuristic.margin: interval(0,0.75)
      heuristic.escape: interval(6,24)
      heuristic.chase: interval(0.3,1.2)
      heuristic.lure: interval(0,8)
      heuristic.strike: interval(0.5,3)
      heuristic.crowd: interval(0,8)
