icon: ✴️
breath: 6
tags: [ranged]
figures:
  festering: 1.8
  chance: 0.65
  drained: -0.15
strike:
  min: 36
  avg: 65
  max: 85
  compare:
    - { own: { each: 1, per: attack, max: 500 }, against: 100, weight: 0.5 }
    - { own: target_attack, against: 100, weight: 0.5 }
crit: 0.15
miss: 0.15
rules:
  - on: after
    chance: chance
    do:
      - alter: { stat: attack, share: drained }
  - on: strike
    if:
      - target_has: empoisonne
    do:
      - scale: festering
