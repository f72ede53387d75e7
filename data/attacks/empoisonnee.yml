icon: 🧪
breath: 3
tags: [ranged]
strike:
  min: 17
  avg: 23
  max: 50
  compare:
    - { own: attack, against: 0, weight: 1 }
crit: 0.05
miss: 0.1
rules:
  - on: after
    do:
      - apply: { status: empoisonne }
