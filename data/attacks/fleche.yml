icon: 🏹
breath: 2
tags: [ranged, copyable]
strike:
  min: 40
  avg: 95
  max: 150
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.2
miss: 0.15
