icon: 🔫
breath: 6
tags: [ranged, copyable]
figures:
  max_miss: 0.15
  salvo: 1.55
  slow_chance: 0.2
strike:
  min: 19
  avg: 116
  max: 241
  compare:
    - { own: attack, against: target_defense, weight: 0.5 }
    - { own: 120, against: target_speed, weight: 0.5 }
crit: 0.1
miss: { plus: 0.024, each: 0.0004375, per: target_speed, max: max_miss }
rules:
  - on: strike
    if:
      - previous: canon
    do:
      - scale: salvo
  - on: after
    chance: slow_chance
    do:
      - apply: { status: ralenti }
