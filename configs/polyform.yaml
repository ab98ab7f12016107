# The twelve pentominoes in a 6 × 10 rectangle.
model: polyform
task: solve
params:
  board: 6x10           # rows x columns; 3x4x5 is a box; or draw it, as calendar.yaml does
  pieces: pentominoes   # or tetrominoes, dominoes, soma, or a list of your own
  flip: true            # whether pieces may be turned over
