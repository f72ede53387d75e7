icon: 🪝
breath: 3
tags: [spell, ranged]
cooldown_seconds: 9
figures:
  pull: 2
strike:
  min: 30
  avg: 80
  max: 120
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.05
miss: 0.05
rules:
  - on: after
    do:
      - knockback: { force: pull }
