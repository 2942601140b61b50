agent:
  plugin: greedy
engine:
  name: classic
  max_ticks: 50000
  ghost_count: 4
  power_pills: true
  foresight: false
  lives: 2
  start_level: 1
  levels: 0
  pill_points: 10
  power_pill_points: 50
  ghost_points: 200
ghosts:
  team: course
maze:
  name: escape
heuristic:
  preset: default
budget: null
games: 2
seed: 0
seeds: null
workers: null
time_limit_ms: null
name: null
note: null
resume: null
pictures: false
marks: true
report: null
tracking:
  enabled: true
  uri: null
  experiment: pacexp
  tags: {}
  share_class: false
