agent.restless: interval(0.0,1.0)
agent: wanderer
tune.trials: '2'
tune.check_games: '2'
games: '2'
engine.max_ticks: '60'
report: null
tracking:
  enabled: true
  uri: null
  experiment: pacexp
  tags: {}
  share_class: false
metric: score
note: null
pictures: false
marks: false
tune:
  trials: 2
  batch: 4
  seed: 0
  check_games: 2
  check_seed: 1000000
  preset: tuned
  prune: true
