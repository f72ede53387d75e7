icon: 🫧
breath: 3
tags: [ranged]
figures:
  defense_left: 0.85
strike:
  min: 30
  avg: 70
  max: 100
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0
miss: 0.1
rules:
  - on: after
    do:
      - alter: { stat: defense, times: defense_left }
