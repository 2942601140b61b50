# @package _global_
# What mark does an agent get in the Charles University assignment?
#   pacexp experiment=charles [agent=NAME] [maze=FOLDER]
defaults:
  - override /agent: ucs
  - override /engine: mspacman

report: charles
seeds: course
