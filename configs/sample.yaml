# Two domino tilings of a chessboard, drawn uniformly from all 12,988,816.
model: polyform
task: sample
params:
  board: 8x8
  pieces: dominoes
search:
  seed: 1            # the same seed gives the same tilings
output:
  limit: 2
