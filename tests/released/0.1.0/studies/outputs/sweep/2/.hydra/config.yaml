budget: null
games: 2
seed: 0
seeds: null
workers: null
time_limit_ms: null
name: agent.restless=1 engine.ghost_count=1
resume: null
pictures: false
marks: false
report: null
tracking:
  enabled: true
  uri: null
  experiment: pacexp
tune:
  trials: 40
  batch: 4
  seed: 0
  check_games: 100
  check_seed: 1000000
  preset: tuned
tournament:
  max_games: 400
  alpha: 0.05
  import_seconds: 30
  move_seconds: 10
  memory_mb: 2000
  output_mb: 10
agent:
  plugin: wanderer
  restless: 1
engine:
  name: console
  max_ticks: 60
  ghost_count: 1
ghosts:
  team: course
maze:
  name: null
heuristic: {}
