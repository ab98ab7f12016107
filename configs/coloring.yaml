# Color the map of South America so that neighbors differ.
model: coloring
task: solve
params:
  # An edge a line, or several joined by slashes. @FILE reads DIMACS and graph6 too.
  graph: |
    AR BO / AR BR / AR CL / AR PY / AR UY
    BO BR / BO CL / BO PE / BO PY
    BR CO / BR GF / BR GY / BR PE / BR PY / BR SR / BR UY / BR VE
    CL PE / CO EC / CO PE / CO VE / EC PE / GF SR / GY SR / GY VE
  colors: 4
