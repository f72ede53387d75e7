icon: 🗡️
breath: 3
tags: [melee, mobile, copyable]
strike:
  min: 27
  avg: 97
  max: 195
  compare:
    - { own: attack, against: target_defense, weight: 0.4 }
    - { own: speed, against: target_speed, weight: 0.6 }
crit: 0.1
miss: 0.2
rules:
  - on: use
    if:
      - above: [speed, target_speed]
    do:
      - miss: 0
