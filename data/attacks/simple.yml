icon: ⚔️
breath: 2
tags: [melee, copyable]
strike:
  min: 20
  avg: 89
  max: 129
  compare:
    - { own: attack, against: target_defense, weight: 0.8 }
    - { own: speed, against: target_speed, weight: 0.2 }
crit: 0.05
miss: 0.1
