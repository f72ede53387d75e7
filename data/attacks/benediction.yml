icon: 👼
breath: 8
tags: [melee, holy]
figures:
  per_turn: 0.014
  late_turn: 15
  late: 0.28
requires:
  - below: [uses, 1]
strike:
  min: 81
  avg: 148
  max: 206
  compare:
    - { own: attack, against: target_defense, weight: 0.7 }
    - { own: speed, against: target_speed, weight: 0.3 }
crit: 0.05
miss: 0.1
rules:
  - on: after
    if:
      - below: [turn, late_turn]
    do:
      - alter: { to: self, stat: attack, share: { each: per_turn, per: turn } }
      - alter: { to: self, stat: defense, share: { each: per_turn, per: turn } }
      - alter: { to: self, stat: speed, share: { each: per_turn, per: turn } }
  - on: after
    if:
      - at_least: [turn, late_turn]
    do:
      - alter: { to: self, stat: attack, share: late }
      - alter: { to: self, stat: defense, share: late }
      - alter: { to: self, stat: speed, share: late }
