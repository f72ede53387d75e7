icon: 🧪
breath: 3
tags: [ranged]
strike:
  min: 31
  avg: 52
  max: 67
  compare:
    - { own: attack, against: 0, weight: 1 }
crit: 0.05
miss: 0.1
rules:
  - on: after
    do:
      - apply: { status: empoisonne }
