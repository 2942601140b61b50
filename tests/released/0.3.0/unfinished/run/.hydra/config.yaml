agent:
  plugin: ucs
  backend: compiled
  frontier: lazy
engine:
  name: mspacman2025
  max_ticks: 2000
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
  name: arcade1
heuristic:
  preset: default
  ghost: 1000.0
  ghost_near: 32.78
  ghost_towards: 2.739
  ghost_heading: 162.7
  power_pill: 108.9
  near: 3.0
  sight: 15.88
  margin: 0.1548
  escape: 11.72
  chase: 0.7524
  lure: 0.7119
  strike: 0.6861
  crowd: 7.314
budget: null
games: 4
seed: 0
seeds: null
workers: 1
time_limit_ms: null
name: null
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
