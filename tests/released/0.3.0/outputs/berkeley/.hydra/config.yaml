agent:
  plugin: greedy
engine:
  name: berkeley
  max_ticks: 10000
  ghost_count: 4
  power_pills: true
  foresight: false
ghosts:
  team: random
maze:
  name: campus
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
