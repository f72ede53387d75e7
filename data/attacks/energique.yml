icon: ⚡
breath: 8
tags: [melee, copyable]
figures:
  breach: 1.4
  drain: 0.2
strike:
  min: 37
  avg: 69
  max: 97
  compare:
    - { own: attack, against: { each: 0.2, per: target_defense }, weight: 0.75 }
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
