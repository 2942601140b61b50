budget: 300,600,900
games: '2'
engine.max_ticks: '150'
report: null
tracking:
  enabled: false
  uri: null
  experiment: pacexp
  tags: {}
  share_class: false
metric: score
note: null
pictures: false
marks: false
