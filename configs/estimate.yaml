# How many solutions 20 queens have, and how long counting them would take.
model: nqueens
task: estimate
params:
  n: 20
search:
  timeout: 2s        # more time gives narrower intervals
