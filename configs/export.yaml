# Print the problem of four queens, for another solver.
model: nqueens
task: export
params:
  n: 4
output:
  to: dlx            # or csv
