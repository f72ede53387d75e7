icon: 🪨
breath: 8
tags: [spell, melee]
prepared: true
cooldown_seconds: 15
figures:
  sweep: 0.5
strike:
  min: 90
  avg: 200
  max: 280
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0
miss: 0
rules:
  - on: after
    do:
      - damage: { to: others, amount: { each: sweep, per: plain_hit } }
