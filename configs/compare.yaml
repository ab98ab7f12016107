# Time the engines beside three backtrackers, on ten queens.
model: nqueens
task: compare
params:
  n: 10
