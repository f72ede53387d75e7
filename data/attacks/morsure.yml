icon: 🦷
breath: 1
tags: [melee, copyable]
strike:
  min: 40
  avg: 100
  max: 150
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.1
miss: 0.1
