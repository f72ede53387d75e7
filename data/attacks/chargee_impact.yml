# The second turn of chargee.
icon: 🧲
breath: 0
tags: [melee, mobile, copyable]
figures:
  repeated: -0.2
  defense_left: 0.67
strike:
  min: 85
  avg: 168
  max: 227
  compare:
    - { own: attack, against: target_defense, weight: 0.7 }
    - { own: speed, against: target_speed, weight: 0.3 }
crit: 0.1
miss: 0.01
rules:
  - on: after
    do:
      - alter: { to: self, stat: defense, times: defense_left }
  - on: strike
    do:
      - scale: { plus: 1, each: repeated, per: streak }
