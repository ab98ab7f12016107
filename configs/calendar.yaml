# The calendar puzzle: cover every cell but a month and a day.
#
#   dlx solve configs/calendar.yaml leave=Jul,4
model: polyform
task: solve
params:
  board: |
    Jan Feb Mar Apr May Jun #
    Jul Aug Sep Oct Nov Dec #
    1   2   3   4   5   6   7
    8   9   10  11  12  13  14
    15  16  17  18  19  20  21
    22  23  24  25  26  27  28
    29  30  31
  pieces:
    - {name: O, shape: "XXX/XXX"}
    - {name: L, shape: "XXXX/X..."}
    - {name: N, shape: "XX../.XXX"}
    - {name: P, shape: "XXX/XX."}
    - {name: U, shape: "X.X/XXX"}
    - {name: V, shape: "XXX/X../X.."}
    - {name: Y, shape: "XXXX/.X.."}
    - {name: Z, shape: "XX./.X./.XX"}
  leave: [Dec, 25]
