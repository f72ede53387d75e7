icon: 🥷
breath: 4
tags: [spell, ranged]
cooldown_seconds: 15
requires:
  - invisible
strike:
  min: 150
  avg: 280
  max: 380
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.25
miss: 0
