budget: null
games: 2
max_games: 400
metric: score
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
  experiment: null
  tags: {}
tune:
  trials: 40
  batch: 4
  seed: 0
  prune: true
  check_games: 100
  check_seed: 1000000
  preset: tuned
tournament:
  max_games: 400
  alpha: 0.05
  import_seconds: 30
  move_seconds: 10
  game_seconds: 2400
  memory_mb: 2000
  output_mb: 10
  scale: null
agent:
  plugin: greedy
engine:
  name: console
ghosts:
  team: course
maze:
  name: arcade1
heuristic: {}
