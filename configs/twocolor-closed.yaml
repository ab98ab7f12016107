# The second sample board of the two-color puzzle. One closed cell leaves 0 ways.
model: twocolor
task: count
params:
  # 1: a queen may stand here. 0: none may.
  board: |
    1 0 1 1
    1 1 1 1
    1 1 1 1
    1 1 1 1
