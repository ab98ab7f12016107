# The two-color puzzle: n white and n black queens on distinct cells, so that no
# two of one color share a row, column or diagonal. An open 8 × 8 board has 3252 ways.
#
#   dlx run configs/twocolor.yaml         count them
#   dlx solve configs/twocolor.yaml n=9   print one for a larger board
model: twocolor
task: count
params:
  n: 8
  colors: 2
  diagonals: true    # false gives rooks
  method: auto       # or nested, or pairs; all give the same count
