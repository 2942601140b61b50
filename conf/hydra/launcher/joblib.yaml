# pacexp's own workers, as without a launcher.
n_jobs: -1 # games played side by side; -1: one for each core
