icon: 🎯
breath: 5
tags: [spell, ranged]
prepared: true
cooldown_seconds: 9
strike:
  min: 160
  avg: 300
  max: 400
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.2
miss: 0
