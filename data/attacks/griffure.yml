icon: 🐾
breath: 4
tags: [melee, copyable]
figures:
  bleed: 0.1
strike:
  min: 30
  avg: 80
  max: 120
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.05
miss: 0.1
rules:
  - on: after
    do:
      - apply: { status: degats_continus, power: { each: bleed, per: hit }, seconds: 6 }
