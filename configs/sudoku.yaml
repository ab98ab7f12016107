# A Sudoku. For a file of many puzzles, give file: in place of grid:.
model: sudoku
task: solve
params:
  # . or 0 is a blank. The rules between the boxes are optional.
  grid: |
    5 3 . | . 7 . | . . .
    6 . . | 1 9 5 | . . .
    . 9 8 | . . . | . 6 .
    ------+-------+------
    8 . . | . 6 . | . . 3
    4 . . | 8 . 3 | . . 1
    7 . . | . 2 . | . . 6
    ------+-------+------
    . 6 . | . . . | 2 8 .
    . . . | 4 1 9 | . . 5
    . . . | . 8 . | . 7 9
  diagonals: false   # true: the two long diagonals hold each digit once too
