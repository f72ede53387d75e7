icon: 🔫
breath: 6
tags: [ranged, copyable]
figures:
  marked: 1.3
  max_miss: 0.15
  salvo: 1.3
  slow_chance: 0.2
strike:
  min: 51
  avg: 85
  max: 117
  compare:
    - { own: attack, against: { each: 0.25, per: target_defense }, weight: 0.7 }
    - { own: 120, against: target_speed, weight: 0.3 }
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
  - on: strike
    if:
      - target_has: cible
    do:
      - scale: marked
