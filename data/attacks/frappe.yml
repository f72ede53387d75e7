icon: 🗡️
breath: 0
tags: [melee, basic, copyable]
strike:
  min: 30
  avg: 90
  max: 140
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.05
miss: 0.05
