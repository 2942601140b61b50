agent:
  plugin: dijkstra
  propagation: max
  stride: null
  reversals: true
  merge: false
  priority: depth
engine:
  name: console
  max_ticks: 150
  ghost_count: 4
  power_pills: true
  foresight: false
  lives: 3
  start_level: 1
  levels: 0
  pill_points: 1
  power_pill_points: 0
  ghost_points: 20
ghosts:
  team: course
maze:
  name: arcade1
heuristic:
  preset: default
  invincible: 10.0
  life_lost: 10.0
  game_over: 100.0
  discount: 0.8576
  food_pull: 0.0
budget: 900
games: 2
seed: 0
seeds: null
workers: 1
time_limit_ms: null
name: trial 1
note: null
resume: null
pictures: false
marks: false
report: null
tracking:
  enabled: false
  uri: null
  experiment: pacexp
  tags: {}
  share_class: false
