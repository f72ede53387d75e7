icon: ✴️
breath: 8
tags: [ranged]
figures:
  chance: 0.65
  drained: -0.15
strike:
  min: 28
  avg: 52
  max: 108
  compare:
    - { own: { each: 1, per: attack, max: 500 }, against: 100, weight: 0.5 }
    - { own: target_attack, against: 100, weight: 0.5 }
crit: 0.4
miss: 0.15
rules:
  - on: after
    chance: chance
    do:
      - alter: { stat: attack, share: drained }
