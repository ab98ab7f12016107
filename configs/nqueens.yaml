# Eight queens on a chessboard, no two in one row, column or diagonal.
#
#   dlx run configs/nqueens.yaml          print a solution
#   dlx count configs/nqueens.yaml n=12   count those of a larger board
model: nqueens
task: solve
params:
  n: 8
  diagonals: true    # false gives rooks
  torus: false       # true wraps the diagonals around the edges
output:
  ordered: true      # begin with the lexicographically first solution
