icon: 🪡
breath: 5
tags: [melee, copyable]
figures:
  chance: 0.8
  defense_left: 0.8
strike:
  min: 43
  avg: 76
  max: 103
  compare:
    - { own: attack, against: { each: 0.2, per: target_defense }, weight: 0.8 }
    - { own: speed, against: target_speed, weight: 0.2 }
crit: 0.05
miss: 0.1
rules:
  - on: after
    chance: chance
    do:
      - alter: { stat: defense, times: defense_left }
