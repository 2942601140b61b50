# Set any key on the command line. `pacexp --cfg job` shows a run's keys, defaults included.
defaults:
  - _self_
  - agent: dijkstra
  - engine: console
  - ghosts: course
  - maze: default
  - heuristic: default
  - experiment: null
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none

budget: null # node expansions a move, 1 to 1,000,000; null: the agent's own default
games: null # 1 to 1,000,000; null: 10, or all of `seeds`; auto: until a sweep's best is proven,
max_games: 400 # or its jobs have played so many
metric: score # what a sweep or a tuning goes by; also win, ticks, deaths, expanded, generated,
# memory, move_ms and agent.NAME. A leading + or - says whether more or less is better
seed: 0 # game k has seed `seed + k`
seeds: null # a list in their place, or `course`
workers: null # games played side by side; null: one for each core
time_limit_ms: null # drop answers that take longer; null: only count those over 40 ms
name: null # of the run in MLflow; null: made from the settings
note: null # a remark of yours, for the run's page and its folder
resume: null # an earlier run's or sweep's folder, to finish it or to add games
pictures: null # score plot, map and replay pages; null: for single runs only
marks: false # keep the agent's marks in every replay
report: null # add a course's report: melbourne, melbourne_tests or charles

tracking:
  enabled: true
  uri: null # null: MLFLOW_TRACKING_URI, or else outputs/mlflow.db
  experiment: null # null: MLFLOW_EXPERIMENT_NAME, or else pacexp
  tags: {} # of your own, as in tracking.tags.version=3
  share_class: false # true lets marks and students' code go to a store other than outputs/mlflow.db

tune: # when some key is given as interval(low,high)
  trials: 40
  batch: 4 # trials chosen at once; results depend on it, but not on the launcher
  seed: 0 # of the optimiser
  prune: true # stop a trial that falls well behind the best so far
  check_games: 100 # the winner and the default then play these fresh seeds,
  check_seed: 1000000 # from this one on
  preset: tuned # the winner becomes conf/heuristic/PRESET.yaml

tournament:
  max_games: 400 # an entry
  alpha: 0.05 # the accepted chance of declaring any difference that is not there
  import_seconds: 30 # an entry is stopped beyond these five limits
  move_seconds: 10
  game_seconds: 2400 # enough for 50,000 moves of 40 ms; null: no limit
  memory_mb: 2000
  output_mb: 10
  scale: null # scores with their points, as in {5000:0,10000:10}; null: experiment=charles's own
  sandbox: true # confine each submission of a folder or a zip; false only for code that you trust
  sheet: null # Moodle's grading worksheet or Canvas's gradebook, to be filled in as upload.csv
  sheet_column: null # the heading of its column for these marks, if it has several

hydra:
  run:
    dir: outputs/${now:%Y-%m-%d}/${now:%H-%M-%S-%f}
  sweep:
    dir: ${hydra.run.dir}
  job:
    chdir: false
