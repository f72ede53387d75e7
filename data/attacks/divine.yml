icon: 🙏
breath: 9
tags: [ranged, holy]
figures:
  holy_limit: 2
  first_miss: 0.95
  miss_per_turn: -0.07
  least_miss: 0.1
  chance: 0.2
requires:
  - below: [holy_moves, holy_limit]
strike:
  min: 98
  avg: 174
  max: 248
  compare:
    - { own: attack, against: target_defense, weight: 0.7 }
    - { own: speed, against: target_speed, weight: 0.3 }
miss: { plus: first_miss, each: miss_per_turn, per: turn, min: least_miss }
rules:
  - on: after
    chance: chance
    do:
      - apply: { status: paralyse }
