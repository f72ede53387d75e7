icon: ⚔️
breath: 2
tags: [melee, copyable]
figures:
  repeated: -0.14
strike:
  min: 76
  avg: 132
  max: 189
  compare:
    - { own: attack, against: target_defense, weight: 0.8 }
    - { own: speed, against: target_speed, weight: 0.2 }
crit: 0.05
miss: 0.1
rules:
  - on: strike
    do:
      - scale: { plus: 1, each: repeated, per: streak }
