# Any problem, by name: here the cheapest roster for three shifts.
model: sets
task: cheapest
params:
  items: ["1:2|Ann", "1:2|Bo", Mon-am, Mon-pm, Tue-am]   # each person has one or two shifts
  secondary: [Ann-Mon, Bo-Mon]                           # and at most one on Monday
  options:
    - {name: Ann on Monday morning, items: [Ann, Mon-am, Ann-Mon], cost: 3}
    - {name: Ann on Monday afternoon, items: [Ann, Mon-pm, Ann-Mon], cost: 4}
    - {name: Ann on Tuesday morning, items: [Ann, Tue-am], cost: 5}
    - {name: Bo on Monday morning, items: [Bo, Mon-am, Bo-Mon], cost: 2}
    - {name: Bo on Monday afternoon, items: [Bo, Mon-pm, Bo-Mon], cost: 6}
    - {name: Bo on Tuesday morning, items: [Bo, Tue-am], cost: 3}
