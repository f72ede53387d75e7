icon: 🪓
breath: 6
tags: [melee, copyable]
figures:
  breach: 1.4
  full_uses: 2
  worn: 0.75
  stun_chance: 0.25
  reckless: 1.5
  speed_left: 0.85
strike:
  min: 70
  avg: 130
  max: 180
  compare:
    - { own: attack, against: target_defense, weight: 0.7 }
    - { own: speed, against: target_speed, weight: 0.3 }
crit: 0.05
miss: 0.03
rules:
  - on: strike
    if:
      - at_least: [uses, full_uses]
    do:
      - scale: worn
  - on: strike
    if:
      - below: [uses, full_uses]
      - not: missed
      - can_take: etourdi
    chance: stun_chance
    do:
      - apply: { status: etourdi, to: self }
      - scale: reckless
  - on: after
    do:
      - alter: { to: self, stat: speed, times: speed_left }
  - on: strike
    if:
      - previous: percante
    do:
      - scale: breach
