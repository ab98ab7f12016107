# The first sample board of the two-color puzzle. It has 2 ways.
model: twocolor
task: count
params:
  # 1: a queen may stand here. 0: none may.
  board: |
    1 1 1 1
    1 1 1 1
    1 1 1 1
    1 1 1 1
