icon: 🗡️
breath: 3
tags: [melee, mobile, copyable]
figures:
  repeated: -0.12
  finish: 1.4
  low: 0.3
strike:
  min: 47
  avg: 88
  max: 127
  compare:
    - { own: attack, against: target_defense, weight: 0.4 }
    - { own: speed, against: target_speed, weight: 0.6 }
crit: 0.1
miss: 0.04
rules:
  - on: use
    if:
      - above: [speed, target_speed]
    do:
      - miss: 0
  - on: strike
    if:
      - below: [target_energy_share, low]
    do:
      - scale: finish
  - on: strike
    do:
      - scale: { plus: 1, each: repeated, per: streak }
