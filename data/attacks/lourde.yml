icon: 🔨
breath: 7
tags: [melee, copyable]
figures:
  rested: 1.4
  outmatched: 0.9
  defense_left: 0.75
strike:
  min: 68
  avg: 119
  max: 163
  compare:
    - { own: attack, against: target_defense, weight: 0.7 }
    - { own: speed, against: target_speed, weight: 0.3 }
crit: 0.05
miss: 0.15
rules:
  - on: strike
    if:
      - below: [target_defense, defense]
    do:
      - scale: outmatched
  - on: after
    do:
      - alter: { stat: defense, times: defense_left }
  - on: strike
    if:
      - previous: repos
    do:
      - scale: rested
