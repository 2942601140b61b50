"""The reports of runs, sweeps, tunings and tournaments. The subfolders hold their parts."""
