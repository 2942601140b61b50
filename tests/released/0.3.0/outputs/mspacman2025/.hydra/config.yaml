agent:
  plugin: greedy
engine:
  name: mspacman2025
  max_ticks: 50000
  ghost_count: 4
  power_pills: true
  foresight: true
  lives: 3
  start_level: 0
  levels: 20
  pill_share: 1.0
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
marks: false
report: null
tracking:
  enabled: true
  uri: null
  experiment: pacexp
  tags: {}
  share_class: false
