# @package _global_
# How do budget and propagation affect Dijkstra's score and speed?
#   pacexp experiment=melbourne maze=FOLDER
defaults:
  - override /maze: arcade

report: melbourne
engine:
  levels: 1

hydra:
  sweeper:
    params:
      engine.start_level: 1,2,3
      agent.propagation: max,avg
      budget: 10,100,1000,2000
