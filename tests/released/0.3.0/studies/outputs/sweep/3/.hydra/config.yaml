agent:
  plugin: wanderer
  restless: 1.0
engine:
  name: console
  max_ticks: 60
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
budget: null
games: 2
seed: 0
seeds: null
workers: null
time_limit_ms: null
name: agent.restless=1 engine.ghost_count=4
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
