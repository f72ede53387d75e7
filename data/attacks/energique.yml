icon: ⚡
breath: 8
tags: [melee, copyable]
figures:
  breach: 1.4
  drain: 0.12
strike:
  min: 40
  avg: 75
  max: 105
  compare:
    - { own: attack, against: { each: 0.45, per: target_defense }, weight: 0.75 }
    - { own: speed, against: target_speed, weight: 0.25 }
crit: 0.1
miss: 0.05
rules:
  - on: strike
    if:
      - previous: percante
    do:
      - scale: breach
  - on: after
    do:
      - heal: { amount: { each: drain, per: hit } }
