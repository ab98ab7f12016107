# The Queens puzzle: one star in each row, column and region, no two touching.
model: regions
task: solve
params:
  # Cells with the same letter are one region.
  grid: |
    AAABBBB
    ACABDDB
    CCCBDEE
    CFFFDDE
    CCFGGEE
    FFFGEEE
    FGGGGGE
  stars: 1           # 2 gives the usual Star Battle
