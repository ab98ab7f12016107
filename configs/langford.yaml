# Arrange 1, 1, 2, 2, ..., n, n with k numbers between the two k's.
model: langford
task: count
params:
  n: 8
search:
  distinct: true     # a sequence and its reverse count once
