# @package _global_
# Does an agent clear the Melbourne course's test levels, or our teaching mazes, and at what cost?
#   pacexp experiment=melbourne_tests maze=FOLDER
# Of a folder, it plays the files whose names start with t_.
report: melbourne_tests
metric: win
engine:
  max_ticks: 1000 # some of these levels cannot be cleared, and would go on for 50,000

hydra:
  sweeper:
    params:
      maze: escape,far_food,tie
