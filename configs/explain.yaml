# Why dominoes cannot tile a board without two opposite corners.
model: polyform
task: explain
params:
  board: |
    #...
    ....
    ....
    ...#
  pieces: dominoes
