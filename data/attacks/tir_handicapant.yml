icon: 🦵
breath: 3
tags: [spell, ranged]
cooldown_seconds: 9
figures:
  slow_seconds: 6
strike:
  min: 40
  avg: 110
  max: 160
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.05
miss: 0.05
rules:
  - on: after
    do:
      - apply: { status: handicap, seconds: slow_seconds }
