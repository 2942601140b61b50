# @package _global_
# What mark does an agent get in the Charles University assignment?
#   pacexp experiment=charles agent=ucs
#   pacexp tournament agents=download.zip experiment=charles
# The rules of 2025 are played on seeds 0 to 29 and get no mark, since none is known.
defaults:
  - override /agent: ucs
  - override /engine: mspacman

report: charles
seeds: course
