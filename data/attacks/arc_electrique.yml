icon: ⚡
breath: 5
tags: [ranged]
figures:
  sweep: 0.4
strike:
  min: 44
  avg: 110
  max: 165
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.05
miss: 0.1
rules:
  - on: after
    do:
      - damage: { to: others, amount: { each: sweep, per: plain_hit } }
