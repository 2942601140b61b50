agent.restless: 0,1
engine.ghost_count: 1,4
agent: wanderer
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
