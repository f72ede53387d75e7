icon: 🌀
breath: 6
tags: [spell, melee]
cooldown_seconds: 9
figures:
  sweep: 0.7
strike:
  min: 40
  avg: 110
  max: 160
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.05
miss: 0.05
rules:
  - on: after
    if:
      - not: missed
    do:
      - damage: { to: others, amount: { each: sweep, per: plain_hit } }
