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
tournament:
  max_games: 400
  alpha: 0.05
  import_seconds: 30.0
  move_seconds: 10.0
  game_seconds: 2400.0
  memory_mb: 2000
  output_mb: 10.0
  scale: null
  sandbox: true
  sheet: null
  sheet_column: null
