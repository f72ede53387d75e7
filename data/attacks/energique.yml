icon: ⚡
breath: 8
tags: [melee, copyable]
figures:
  drain: 0.4
strike:
  min: 28
  avg: 51
  max: 72
  compare:
    - { own: attack, against: { each: 0.2, per: target_defense }, weight: 0.75 }
    - { own: speed, against: target_speed, weight: 0.25 }
crit: 0.35
miss: 0.05
rules:
  - on: after
    do:
      - heal: { amount: { each: drain, per: hit } }
