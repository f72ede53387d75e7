icon: 🌟
breath: 4
tags: [spell, ranged]
cooldown_seconds: 6
strike:
  min: 90
  avg: 135
  max: 170
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.05
miss: 0.05
