icon: 🩸
breath: 4
tags: [melee]
figures:
  drain: 0.6
strike:
  min: 36
  avg: 90
  max: 135
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.05
miss: 0.1
rules:
  - on: after
    do:
      - heal: { amount: { each: drain, per: hit } }
